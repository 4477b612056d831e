#pragma once

#include <support/stopper.hpp>

#include "methods/method.hpp"

namespace gavotte::detail {

/// Clause learning, which finds the solutions in an order of its own, one in each turn. It is null
/// if the library is built without CaDiCaL. Throws std::length_error if the multiplicities need too
/// many clauses. The matrix and the stopper must outlive it.
std::unique_ptr<Method> make_sat_method(const Matrix& matrix, const Settings& settings,
                                        const Stopper& stopper);

/// Roughly what that call takes.
Effort sat_start_up_effort(const Matrix& matrix, const Subproblem& assumptions);

}  // namespace gavotte::detail

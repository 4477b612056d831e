#pragma once

#include "minimiser.hpp"

namespace gavotte::detail {

/// A search that solves the problem's independent parts apart, or null if it has only one. The
/// settings must have no filter. All three must outlive it.
std::unique_ptr<CostSearch> search_part_by_part(const Problem& problem, const Settings& settings,
                                                const Stopper& stopper);

}  // namespace gavotte::detail

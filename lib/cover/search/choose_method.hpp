#pragma once

#include "job.hpp"
#include "methods/method.hpp"

namespace gavotte::detail {

/// Throws std::invalid_argument if the job's settings ask for things that no method combines.
void check_settings(const Job& job);

/// The method for a job that searches its whole tree, from the root. The job must outlive it.
std::unique_ptr<Method> choose_method(const Job& job);

/// The method for a job that searches just these subtrees, or that must say which are left.
std::unique_ptr<Method> make_resumable_method(const Job& job, std::vector<Subtrees> subtrees);

}  // namespace gavotte::detail

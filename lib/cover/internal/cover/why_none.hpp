#pragma once

#include <gavotte/problem.hpp>

namespace gavotte {

/// Why the problem has no solution, if that can be seen with no search; otherwise nothing.
std::string why_none(const Problem& problem);

}  // namespace gavotte

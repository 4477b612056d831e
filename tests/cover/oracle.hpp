// Answers worked out from the definition, with none of the library's search.
#pragma once

#include <gavotte/search.hpp>

namespace test {

/// Tries every subset of the options. The solutions are sorted.
std::vector<gavotte::Solution> every_subset(const gavotte::Problem& problem,
                                            const gavotte::Subproblem& assumptions = {});

std::vector<gavotte::Solution> sorted(std::vector<gavotte::Solution> solutions);

/// The `wanted` cheapest of a list; equals stay in order.
std::vector<gavotte::Ranked> cheapest_of(const gavotte::Problem& problem,
                                         const std::vector<gavotte::Solution>& solutions,
                                         std::size_t wanted);

}  // namespace test

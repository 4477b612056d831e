#pragma once

#include "finding.hpp"

namespace gavotte::sudoku::lanes {

/// The most puzzles in one call. Their findings should stay in the processor's cache.
constexpr std::size_t max_batch = 2048;

/// Finds solutions of each 9×9 puzzle, with one search in each lane of a vector.
void find(std::span<const Grid> puzzles, Wanted wanted, const ShouldStop& should_stop,
          std::span<Finding> findings);

}  // namespace gavotte::sudoku::lanes

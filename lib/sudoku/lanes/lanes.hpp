#pragma once

#include "finding.hpp"

namespace gavotte::sudoku::lanes {

/// The most puzzles that are searched together. They should stay in the processor's cache, and
/// planes number them in sixteen bits.
constexpr std::size_t max_batch = 4096;

/// Finds solutions of each 9×9 puzzle, with the processor's vector instructions. The findings must
/// be fresh.
void find(std::span<const Grid> puzzles, Wanted wanted, const ShouldStop& should_stop,
          std::span<Finding> findings);

}  // namespace gavotte::sudoku::lanes

#pragma once

#include "finding.hpp"

namespace gavotte::sudoku::lanes {

/// A slow search that learns where it fails, for the rare puzzle in which the others get lost.
void find_failure_weighted(const Grid& puzzle, std::uint64_t limit, const ShouldStop& should_stop,
                           Finding& finding);

}  // namespace gavotte::sudoku::lanes

#pragma once

#include "finder.hpp"

namespace gavotte::sudoku::lanes {

/// A slow search that learns where it fails, for the rare puzzle in which the lanes get lost.
Finding find_stubborn(const Grid& puzzle, std::uint64_t limit, const Stopper& stopper);

}  // namespace gavotte::sudoku::lanes

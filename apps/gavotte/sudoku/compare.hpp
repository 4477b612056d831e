#pragma once

#include <gavotte/sudoku.hpp>

#include "shell/run.hpp"

namespace gavotte::cli {

/// Prints what it takes plain backtracking, and Algorithm X under two rules, to reach a solution.
Tally compare(const sudoku::Grid& puzzle, const sudoku::Rules& rules, const Run& run);

}  // namespace gavotte::cli

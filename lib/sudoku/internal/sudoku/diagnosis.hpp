// The two halves of diagnose(), for those who know the verdict already.
#pragma once

#include <gavotte/sudoku_tools.hpp>
#include <sudoku/geometry.hpp>
#include <support/stopper.hpp>

namespace gavotte::sudoku {

/// For a puzzle with no solution, though no givens clash: a cell or a house with nothing left, at
/// once or after singles. Empty if there is none.
std::string why_no_solution(const Grid& puzzle, const Rules& rules, std::string_view symbols);

/// For a puzzle with several solutions: the cells in which the closest two of the first few differ.
/// The verdict is `stopped` if it has had no time to find two.
Diagnosis why_not_unique(const Grid& puzzle, const Rules& rules, const Stopper& stopper);

}  // namespace gavotte::sudoku

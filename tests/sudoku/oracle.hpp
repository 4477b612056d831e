// The rules of Sudoku in their plainest form, sharing no code with the solvers.
#pragma once

#include <gavotte/sudoku.hpp>

namespace test {

using gavotte::sudoku::Grid;

/// The smallest solutions in reading order, up to `limit` of them, by plain backtracking.
std::vector<Grid> backtrack(const Grid& puzzle, std::size_t limit,
                            const gavotte::sudoku::Rules& rules = {});

/// Whether `grid` is full, breaks no rule and keeps the givens.
bool solves(const Grid& grid, const Grid& puzzle);

}  // namespace test

#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

/// Starts the exact-cover search for a puzzle. The givens are assumptions, so one problem of 324
/// items and 729 options serves every puzzle.
Search search_encoding(const Grid& puzzle, gavotte::Settings settings);

/// The grid that a solution of that search stands for.
Grid decode(const Solution& solution);

}  // namespace gavotte::sudoku

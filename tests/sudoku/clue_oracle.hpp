#pragma once

#include <gavotte/sudoku.hpp>

namespace test {

/// Whether a full grid with the usual boxes obeys the clues. It shares no code with the library.
bool obeys(const gavotte::sudoku::Grid& grid, const std::vector<gavotte::sudoku::Clue>& clues);

}  // namespace test

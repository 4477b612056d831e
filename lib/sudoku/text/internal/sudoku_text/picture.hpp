// Sudoku as SVG.
#pragma once

#include <sudoku/geometry.hpp>

namespace gavotte::sudoku {

/// One <svg> element on one line. The solution's digits are drawn in another colour than the
/// givens. Without symbols, digits are numbers.
std::string picture_of(const Grid& puzzle, const Grid& solution, const Rules& rules,
                       std::string_view symbols);

/// One picture of all those, which are each on a line.
std::string sheet_of(std::string_view pictures);

/// Just the clues, to lay over another drawing of the grid. It has this margin, in cells, all
/// round.
std::string picture_of_clues(int side, const Rules& rules);
int margin_for(const Rules& rules);

}  // namespace gavotte::sudoku

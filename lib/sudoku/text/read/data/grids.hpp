// The values that are one grid.
#pragma once

#include "read/cells.hpp"
#include "value.hpp"

namespace gavotte::sudoku {

/// The puzzle, perhaps with an error, if the value is meant as one grid: a string, a list of all
/// the cells, or a list of rows, each of which is a list or a string.
std::optional<ParsedPuzzle> grid_in(const Value& value, const Expected& expected);

/// Whether it is a record that describes one cell, such as {"value": 5, "given": true}.
bool is_cell_object(const Value& value);

}  // namespace gavotte::sudoku

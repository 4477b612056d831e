// A whole puzzle as one run of characters, as several layouts hold it.
#pragma once

#include "cells.hpp"

namespace gavotte::sudoku {

/// Reads 81 digits and dots from the front of the text, quickly, or returns false.
bool read_classic_line(std::string_view text, const Expected& expected, ParsedPuzzle& parsed);

/// Whether 81 digits and dots can be a 9×9 puzzle.
inline bool allows_classic(const Expected& expected) {
    return (expected.side == 0 || expected.side == 9) && expected.symbols.empty();
}

/// Reads such a puzzle into a new last grid, or returns false.
bool append_classic_line(std::string_view text, std::vector<Grid>& grids);

/// Reads a grid of any size, a Sukaku, or a grid and its regions.
void read_line_of_cells(std::string_view field, const Expected& expected, ParsedPuzzle& parsed);

/// Reads a field for each cell, or says that their number is wrong.
void read_line_of_cells(const Fields& cells, const Expected& expected, ParsedPuzzle& parsed);

/// Whether the character can end a field.
bool is_separator(char mark);

/// The regions of a grid of so many cells, if the rest of its line has them.
std::string_view find_regions_in_tail(std::string_view tail, std::size_t cells);

/// Takes the puzzle's regions from the rest of its line, if they are there.
void read_regions_in_tail(std::string_view tail, ParsedPuzzle& parsed);

}  // namespace gavotte::sudoku

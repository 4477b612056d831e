// A whole puzzle as one run of characters, as several layouts hold it.
#pragma once

#include "cells.hpp"

namespace gavotte::sudoku {

/// Reads 81 digits and dots from the front of the text, quickly, or returns false.
bool read_classic_line(std::string_view text, const Expected& expected, ParsedPuzzle& parsed);

/// Reads a grid of any size, a Sukaku, or a grid and its regions.
void read_line_of_cells(std::string_view field, const Expected& expected, ParsedPuzzle& parsed);

/// Reads a field for each cell, or says that their number is wrong.
void read_line_of_cells(const Fields& cells, const Expected& expected, ParsedPuzzle& parsed);

/// Whether the character can end a field.
bool is_separator(char mark);

/// Takes the puzzle's regions from the rest of its line, if they are there.
void read_regions_in_tail(std::string_view tail, ParsedPuzzle& parsed);

}  // namespace gavotte::sudoku

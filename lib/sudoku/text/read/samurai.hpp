#pragma once

#include <sudoku_text/parsed_puzzle.hpp>

namespace gavotte::sudoku {

/// Reads the 369 cells of a samurai, or returns false if there are not so many.
bool read_samurai_line(std::string_view cells, ParsedPuzzle& parsed);

/// Makes a samurai of a 21×21 grid that has some digits, but none above 9 or in a samurai's gaps.
void recognise_samurai(ParsedPuzzle& parsed);

}  // namespace gavotte::sudoku

// The map of a jigsaw puzzle: a label for each cell.
#pragma once

#include <sudoku_text/parsed_puzzle.hpp>

namespace gavotte::sudoku {

/// Whether the labels lie in patches, as those of no puzzle or solution do.
bool looks_like_regions(std::string_view labels);

/// Gives the puzzle these regions, or an error.
void read_regions(std::string_view labels, ParsedPuzzle& parsed);

}  // namespace gavotte::sudoku

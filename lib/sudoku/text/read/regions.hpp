// The map of a jigsaw puzzle: a label for each cell.
#pragma once

#include "cells.hpp"

namespace gavotte::sudoku {

/// Whether the labels lie in patches, as those of no puzzle or solution do.
bool looks_like_regions(std::string_view labels);

/// Gives the puzzle these regions, or an error.
void read_regions(const Fields& labels, ParsedPuzzle& parsed);
void read_regions(std::string_view labels, ParsedPuzzle& parsed);

}  // namespace gavotte::sudoku

// The map of a jigsaw puzzle: a label for each cell.
#pragma once

#include <sudoku_text/record.hpp>

namespace gavotte::sudoku {

/// Whether the labels lie in patches, as those of no puzzle or solution do.
bool looks_like_regions(std::string_view labels);

/// Gives the record these regions, or an error.
void read_regions(std::string_view labels, Record& record);

}  // namespace gavotte::sudoku

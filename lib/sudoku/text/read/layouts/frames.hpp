// What stands round the rows of a grid: labels, and the walls of a jigsaw's regions.
#pragma once

#include "read/cells.hpp"

namespace gavotte::sudoku {

/// If the lines from `ahead` on are the rows of a grid, each after a label such as "A", "r1:" or
/// "row[1] =", gives those lines without the labels. Otherwise it gives none.
std::vector<std::string> without_labels(Lines& lines, std::size_t ahead);

/// Gives the puzzle the regions that its frame draws, if they are not plain boxes. The lines are
/// its rows with a rule between each two, as `pretty` has them.
void read_walls(std::span<const std::string_view> lines, ParsedPuzzle& parsed);

}  // namespace gavotte::sudoku

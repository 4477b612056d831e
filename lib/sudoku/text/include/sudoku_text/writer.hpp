#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

/// A way to write a grid.
enum class Format { line, grid, spaced, pretty, leetcode, csv, json };

/// Whether a grid takes several lines, and so is followed by an empty one.
constexpr bool is_block(Format format) {
    return format == Format::grid || format == Format::spaced || format == Format::pretty;
}

/// Appends a grid, without the end of its last line. `csv` and `json` hold it as `line` does.
void write_grid(std::string& out, const Grid& grid, Format format);

}  // namespace gavotte::sudoku

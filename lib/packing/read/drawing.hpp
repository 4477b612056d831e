// A picture or a list of cells as it was typed, and how it is read on each grid.
#pragma once

#include <packing/read.hpp>

namespace gavotte::packing {

using TextLines = std::span<const TextLine>;

struct Drawing {
    struct Cell {
        /// In a picture, its column counts the characters or fields of its line.
        Point at;
        /// The letter or digit that draws it; '^' or 'v' for a triangle; or else '#'.
        char mark;
        std::size_t line;
    };

    /// The grid that it shows, if any: hexagons by shifted rows, or triangles by their marks.
    std::optional<Grid> shown_grid() const;
    /// The grid to read it on in a puzzle of that grid. Balls lie in the layers that it shows.
    Grid grid_in(Grid grid) const;
    /// A point for each of `cells`, none of them negative. Throws InputError if it is no picture of
    /// that grid.
    Shape on(Grid grid) const;

    std::vector<Cell> cells;
    /// By their places in `cells`.
    std::map<std::size_t, std::string> names{};
    /// In a list: how many numbers a cell has. They are its row, column and layer.
    int listed_numbers = 0;
    /// 2, if every other column is a space.
    int pitch = 1;
    /// Whether no two marks are side by side, dots included.
    bool has_spaces_between = true;
    /// Whether, besides, each row is shifted by half a cell against the one above it.
    bool may_be_shifted = true;
    /// Spaces count for nothing on a line with names.
    bool has_lost_indents = false;
};

/// Moves a piece from one grid to another, with its cells sorted. Returns false if it cannot be.
bool convert(Piece& piece, Grid from, Grid to);

}  // namespace gavotte::packing

// The sets of pieces that are built in.
#pragma once

#include <packing/shape.hpp>

namespace gavotte::packing {

/// Pieces, and the grid that their cells are on.
struct PieceSet {
    std::vector<Piece> pieces;
    Grid grid = Grid::square;
};

/// Those of the families and the puzzles, but not the letters of single pentominoes.
std::span<const std::string_view> set_names();

bool is_set_name(std::string_view name);

/// For a name that is a set's.
PieceSet set_named(std::string_view name);

}  // namespace gavotte::packing

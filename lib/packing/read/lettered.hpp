#pragma once

#include <packing/sets.hpp>

#include "pictures.hpp"

namespace gavotte::packing {

/// A piece for each letter, if the lines hold only letters and each letter draws one connected
/// shape. The pieces may then touch, as in a solved board. Otherwise it gives none. The grids are
/// as for read_pieces().
PieceSet read_lettered(TextLines lines, std::optional<Grid> grid, Grid usual);

}  // namespace gavotte::packing

#pragma once

#include "pictures.hpp"

namespace gavotte::packing {

/// A piece for each letter, if the lines hold only letters and each letter draws one connected
/// shape. The pieces may then touch, as in a solved board. Otherwise it gives none.
std::vector<Piece> read_lettered(TextLines lines);

}  // namespace gavotte::packing

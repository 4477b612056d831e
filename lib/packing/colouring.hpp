#pragma once

#include <packing/packing.hpp>

namespace gavotte::packing {

/// Shades the board in several regular ways, such as a chessboard's. If for one of them the pieces
/// cannot cover as many dark cells as there are, it gives that argument, with the board's picture.
/// Otherwise it gives nothing. The placements must be sorted, and every piece that must be used
/// needs one.
std::string proof_by_colouring(const Puzzle& puzzle, std::span<const Placement> placements,
                               StopCheck& stop);

}  // namespace gavotte::packing

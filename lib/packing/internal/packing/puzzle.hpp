// What can be said of a puzzle without placing its pieces.
#pragma once

#include <packing/board.hpp>

namespace gavotte::packing {

constexpr std::size_t most_pieces = 10'000;

/// The same with all its cells sorted. Throws std::invalid_argument if it is malformed, and
/// std::length_error if it is too big.
Puzzle checked(Puzzle puzzle);

/// Why the piece cannot lie on just those cells of the board, which are sorted; or nothing.
std::string placement_fault(const Puzzle& puzzle, const PlacedPiece& placed);

/// Why the areas of the pieces and the board cannot match, or nothing.
std::string area_mismatch(const Puzzle& puzzle);

/// "12 pieces of 60 cells in all, and a board of 60 cells within 6x10"
std::string summary_of(const Puzzle& puzzle);

}  // namespace gavotte::packing

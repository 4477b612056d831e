// Packing worked out by brute force from lengths in real space, with none of the library's
// lattices.
#pragma once

#include <packing/packing.hpp>

#include <set>

namespace test {

inline constexpr std::array all_grids{
    gavotte::packing::Grid::square, gavotte::packing::Grid::hexagon,
    gavotte::packing::Grid::triangle, gavotte::packing::Grid::sphere,
    gavotte::packing::Grid::hexagonal_sphere};

/// Every set of the board's cells that the piece can be moved onto.
std::set<gavotte::packing::Shape> places_for(const gavotte::packing::Puzzle& puzzle,
                                             const gavotte::packing::Piece& piece);

/// For each solution that the search gives, the least of its pictures under all the motions and
/// mirrorings that keep the board and the start, with each piece known only by its cells. The list
/// is sorted.
std::vector<std::vector<gavotte::packing::Shape>> canonical_forms(
    const gavotte::packing::Packing& packing);

/// A small board, often symmetric, with pieces of different shapes.
gavotte::packing::Puzzle random_puzzle(gavotte::packing::Grid grid, unsigned seed);

}  // namespace test

#pragma once

#include <packing/shape.hpp>

namespace gavotte::packing {

constexpr std::size_t most_cells = 1'000'000;

inline const Lattice& lattice_of(const Board& board) { return Lattice::of(board.grid); }

/// The places that its picture shows, sorted: the cells, and the holes that have a name.
Shape places_of(const Board& board);

/// The part of a sorted shape that lies in one row.
std::span<const Point> row_of(const Shape& shape, int layer, int row);

/// The Lattice::text_column() at which its picture starts.
int left_edge_of(const Board& board);

/// "r2c3", or in a solid board "r2c3l1".
std::string place_of(const Board& board, Point cell);

/// Takes out the cell with each name or place, or those of a range: "Jan-Mar", "r4c4-r5c5" or
/// "r4-5c4-5". Throws std::invalid_argument if there is none.
void make_holes(Board& board, std::span<const std::string> names);

/// Why the cells are too many, or spread too far for a picture; or nothing.
std::string size_fault(const Shape& cells);

}  // namespace gavotte::packing

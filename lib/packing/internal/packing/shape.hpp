#pragma once

#include <packing/lattice.hpp>

namespace gavotte::packing {

/// The least and the greatest of each coordinate.
Point low_corner(const Shape& shape);
Point high_corner(const Shape& shape);

/// Whether a sorted shape has only one layer.
inline bool is_flat(const Shape& shape) {
    return shape.empty() || shape.front().layer == shape.back().layer;
}

/// The place of a cell in a sorted shape.
std::optional<std::size_t> find(const Shape& shape, Point cell);

inline char colour_at(const Colours& colours, Point cell, char if_none = 0) {
    const auto found = colours.find(cell);
    return found == colours.end() ? if_none : found->second;
}

/// As near to it as a translation can bring the cells. They keep their order.
void move_to_origin(Shape& shape, const Lattice& lattice);

/// The parts that a sorted shape falls into, where cells hold together if they touch.
std::vector<Shape> parts_of(const Shape& shape, const Lattice& lattice);

/// A piece as it is held: its cells are sorted, and moved to the origin.
struct Pose {
    /// The colours are by cell, with 0 for none. They are empty if no cell has one.
    Pose(Shape its_cells, std::string its_colours, const Lattice& lattice);
    Pose(const Shape& its_cells, const Colours& its_colours, const Lattice& lattice);

    /// Whether it has just these cells of a board, and their colours where it has any.
    bool fits_on(const Pose& place) const;

    Shape cells;
    std::string colours;

    friend auto operator<=>(const Pose&, const Pose&) = default;
};

/// The different poses that it can be turned into, sorted. Flipping a flat piece over is a turn in
/// space; nothing is ever mirrored.
std::vector<Pose> orientations(const Pose& pose, const Lattice& lattice, bool may_flip);

/// Its image in a mirror that stands upright.
Pose mirrored(const Pose& pose, const Lattice& lattice);

}  // namespace gavotte::packing

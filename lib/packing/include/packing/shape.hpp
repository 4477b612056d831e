#pragma once

#include <array>
#include <compare>
#include <vector>

namespace gavotte::packing {

struct Point {
    int layer = 0, row = 0, column = 0;

    friend Point operator+(Point a, Point b) {
        return {a.layer + b.layer, a.row + b.row, a.column + b.column};
    }
    friend Point operator-(Point a, Point b) {
        return {a.layer - b.layer, a.row - b.row, a.column - b.column};
    }
    friend auto operator<=>(Point, Point) = default;
};

/// Cells in reading order, layer by layer.
using Shape = std::vector<Point>;

/// The least and the greatest of each coordinate.
Point low_corner(const Shape& shape);
Point high_corner(const Shape& shape);
/// Moved to the origin, and sorted.
Shape normalised(Shape shape);

/// How many parts a sorted shape falls into, where cells hold together by their sides.
std::size_t parts_of(const Shape& shape);

/// One of the 48 ways to turn or mirror space about the origin.
struct Turn {
    std::array<int, 3> axes, signs;

    Point operator()(Point point) const;
    Shape operator()(Shape shape) const;
    bool is_mirroring() const;
    /// Whether it leaves each cell in its layer.
    bool keeps_layers() const { return axes[0] == 0 && signs[0] == 1; }
};

/// The first is the identity.
const std::vector<Turn>& all_turns();

/// The distinct normalised shapes that it can be turned into, sorted. Flipping a flat shape over is
/// a turn in space; nothing is ever mirrored.
std::vector<Shape> orientations(const Shape& shape, bool may_flip);

}  // namespace gavotte::packing

// All that differs between the grids. Placing and symmetry ask a Lattice, and know no particular
// one.
#pragma once

#include <gavotte/packing.hpp>

#include <array>

namespace gavotte::packing {

inline Point operator+(Point a, Point b) {
    return {a.layer + b.layer, a.row + b.row, a.column + b.column};
}
inline Point operator-(Point a, Point b) {
    return {a.layer - b.layer, a.row - b.row, a.column - b.column};
}

/// A way to turn or mirror space: a matrix of whole numbers, divided by `divisor`.
struct Turn {
    /// The images of one step along each of the three axes.
    std::array<Point, 3> axes;
    int divisor = 1;

    /// Nothing, if the image is no whole point.
    std::optional<Point> operator()(Point point) const;
    bool is_mirroring() const;
    /// Whether it leaves each cell in its layer.
    bool keeps_layers() const {
        return axes[0].layer == divisor && axes[1].layer == 0 && axes[2].layer == 0;
    }
};

/// A place in a drawing, with y downwards. A cell is about 1 wide.
struct Spot {
    double x = 0, y = 0;

    friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
};

struct Lattice {
    static const Lattice& of(Grid grid);

    /// A row repeats after these kinds of cell. Only triangles have two.
    struct CellKind {
        /// To each cell that touches it.
        std::vector<Point> steps;
        /// Its outline, round its spot.
        std::vector<Spot> corners;
    };

    std::size_t kind_number(Point cell) const { return (cell.column & 1) % kinds.size(); }
    const CellKind& kind_of(Point cell) const { return kinds[kind_number(cell)]; }
    /// The legal translation that moves the origin's cell to this one, or to the last before it.
    Point shift_to(Point cell) const {
        return cell - Point{0, 0, static_cast<int>(kind_number(cell))};
    }
    /// Cell by cell; or nothing, if one lands between the lattice's cells.
    std::optional<Shape> turned(Shape shape, const Turn& turn) const;

    Spot spot_of(Point cell) const;
    /// In a picture of characters. It may be negative.
    int text_column(Point cell) const { return pitch * cell.column + slant * cell.row; }

    /// What its cells are called.
    std::string_view cells_name;
    std::vector<CellKind> kinds;
    /// The mirrorings too.
    std::vector<Turn> turns;
    /// To and from the coordinates in which turns are matrices.
    Point (*centre_of)(Point cell) = [](Point cell) { return cell; };
    Point (*cell_at)(Point centre) = [](Point centre) { return centre; };

    /// In a drawing: the moves to the next layer, row and column.
    std::array<Spot, 3> axes;
    /// Whether a cell is drawn as a ball within its outline.
    bool is_round = false;
    /// In a picture of characters: the move to the right for each column, and for each row.
    int pitch = 1, slant = 0;
};

/// A cell of one grid as a cell of another, where balls allow that: they can be seen in either kind
/// of layers, and those of one layer lie as squares or hexagons do.
std::optional<Point> converted(Point cell, Grid from, Grid to);

}  // namespace gavotte::packing

#pragma once

#include <gavotte/problem.hpp>
#include <packing/shape.hpp>

#include <map>

namespace gavotte::packing {

constexpr std::size_t most_cells = 1'000'000, most_pieces = 10'000;

struct Board {
    Shape cells;
    /// Some cells have names, and keep them when they become holes.
    std::map<Point, std::string> names{};

    bool is_flat() const { return cells.empty() || cells.front().layer == cells.back().layer; }
    /// The last layer, row and column of its picture.
    Point far_corner() const;
    /// The place of a point in `cells`.
    std::optional<std::size_t> find(Point point) const;
    /// "r2c3", or in a solid board "r2c3l1".
    std::string place_of(Point point) const;
    /// Takes out the cell with this name or place. Throws std::invalid_argument if there is none.
    void make_hole(std::string_view name);
};

struct Piece {
    std::string name;
    Shape shape;
    Multiplicity copies{};
};

struct Puzzle {
    Board board;
    std::vector<Piece> pieces;
    bool may_flip = true;
    bool allows_gaps = false;
};

/// Why the rule on flipping does not suit the board, or nothing.
std::string flip_mismatch(const Puzzle& puzzle);

/// Why the areas of the pieces and the board cannot match, or nothing.
std::string area_mismatch(const Puzzle& puzzle);

/// "12 pieces of 60 cells in all, and a board of 60 cells within 6x10"
std::string summary_of(const Puzzle& puzzle);

/// The sets of pieces that are built in.
inline constexpr std::array<std::string_view, 4> catalogue{"tetrominoes", "pentominoes",
                                                           "hexominoes", "soma"};
/// Empty for any other name.
std::vector<Piece> pieces_named(std::string_view name);

}  // namespace gavotte::packing

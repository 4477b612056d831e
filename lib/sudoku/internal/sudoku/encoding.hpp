#pragma once

#include <sudoku/geometry.hpp>

namespace gavotte::sudoku {

/// What an item of an encoding stands for. encoding.cpp describes the kinds.
struct ItemRole {
    enum class Kind {
        cell,
        house_digit,
        group_digit,
        cage_digit,
        cage,
        pair,
        choice,
        move_digit,
        arrival,
        departure
    };

    Kind kind;
    std::string constraint{};  // its name
    int cell = -1;
    int number = 0;   // a digit, or a state
    char letter = 0;  // of a group
    /// Which of Encoding::scopes has the cells that it is about.
    std::size_t scope = 0;
};

/// The same for an option. The constraint that it belongs to is that of its first item.
struct OptionRole {
    enum class Kind { placement, set, exclusion, move, bypass };

    Kind kind;
    int cell = -1;
    DigitSet digits = 0;
};

/// A Sudoku as an exact-cover problem. Its first items are the cells, and its first options are the
/// placements, in reading order.
class Encoding {
public:
    /// For the empty grid: the classic one has 324 items and 729 options. It serves every puzzle,
    /// since givens and pencil marks are assumptions on it. Both throw std::length_error if the
    /// clues make it huge.
    explicit Encoding(const Geometry& geometry) : Encoding(geometry, Grid(geometry.side)) {}
    /// With only the placements that the puzzle allows.
    Encoding(const Geometry& geometry, const Grid& puzzle);
    /// For the empty grid. Each thread keeps its latest, so asking for it again costs nothing.
    static std::shared_ptr<const Encoding> of(int side, const Rules& rules);

    Subproblem assumptions(const Grid& puzzle) const;
    Grid decode(const Solution& solution) const;

    int side;
    Problem problem;
    std::vector<ItemRole> items;
    std::vector<OptionRole> options;
    /// Each place of the grid by itself, and then the cells of each constraint.
    std::vector<std::vector<int>> scopes;
};

}  // namespace gavotte::sudoku

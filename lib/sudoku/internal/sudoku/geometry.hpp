// The shape that some rules give to a grid. The programs use it too, but it is not installed.
#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

/// A set of digits: bit d - 1 stands for d.
using DigitSet = std::uint64_t;
constexpr DigitSet only(int digit) { return DigitSet{1} << digit >> 1; }
/// As std::has_single_bit, which calls a function unless the build is for one processor.
constexpr bool is_single(DigitSet digits) { return digits != 0 && (digits & (digits - 1)) == 0; }

/// Cells that must all differ. A *house* has one for each digit.
struct Group {
    char letter;       // that starts the names of its items
    int number;        // among those of its letter, from 1
    std::string name;  // "box 3"
    std::vector<int> cells;
};

/// Two houses that share several cells.
struct Crossing {
    std::array<int, 2> houses;
    std::vector<int> shared;
    std::array<std::vector<int>, 2> rest;
};

/// Cells are numbered from 0 in reading order.
struct Geometry {
    /// Throws std::invalid_argument if the rules do not fit the side.
    Geometry(int grid_side, const Rules& rules);
    /// The same, but each thread keeps its latest, so asking for it again costs nothing.
    static std::shared_ptr<const Geometry> of(int side, const Rules& rules);

    int cell_count() const { return side * side; }
    std::span<const Group> houses() const { return std::span(groups).first(house_count); }

    /// The digits that a cell's pencil marks and the givens around it allow.
    DigitSet candidates(const Grid& grid, int cell) const;

    int side;
    /// The rows, the columns, the boxes or regions, any other houses, and then the smaller groups.
    std::vector<Group> groups;
    std::size_t house_count = 0;
    std::vector<std::vector<int>> groups_of, peers;  // by cell
    std::vector<Crossing> crossings;
};

/// The rows of a box under these rules.
int box_height(int side, const Rules& rules);
/// Whether these are the plain rules of a 9×9 grid.
bool is_classic(int side, const Rules& rules);

/// Why the rules make no Sudoku of this side, or nothing.
std::string why_rules_misfit(int side, const Rules& rules);

/// "r3c7"
std::string cell_name(int cell, int side);
/// The characters that Grid::to_string() uses.
constexpr std::string_view usual_symbols(int side) {
    constexpr std::string_view all = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return side == largest_side ? all : all.substr(1, side);
}

/// Whether the text can spell the digits of a grid: each is a different letter or digit.
bool are_symbols(std::string_view text);

/// How a message spells a digit: by these symbols, or as a number if there are none.
std::string spelled(int digit, std::string_view symbols);

// As the public functions, but with digits spelled that way.
std::optional<std::string> find_clash(const Grid& puzzle, const Geometry& geometry,
                                      std::string_view symbols);
Verification verify(const Grid& puzzle, const Grid& solution, const Geometry& geometry,
                    std::string_view symbols);

/// The plainest reason why a puzzle has no solution, though no givens clash: "r1c9 has no candidate
/// left", or "row 1 has no place left for 9". Empty if there is none so plain.
std::string find_dead_end(const Grid& puzzle, const Geometry& geometry, std::string_view symbols);

/// Throws unless every cell holds a digit or a blank.
void check_digits(const Grid& grid);

}  // namespace gavotte::sudoku

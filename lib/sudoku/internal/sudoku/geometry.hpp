// The shape that some rules give to a grid. The programs use it too, but it is not installed.
#pragma once

#include <gavotte/sudoku.hpp>
#include <sudoku/constraints.hpp>
#include <support/per_thread.hpp>

#include <map>

namespace gavotte::sudoku {

constexpr int samurai_side = 21;

/// Where the cells and the boxes lie. A cell's number is its place in Grid::cells(), so the gaps of
/// a samurai have numbers too.
struct Board {
    /// A grid on the board. Rows and columns count only within one.
    struct Square {
        int top, left;
        std::string_view name;  // to follow that of a row or a column
    };
    static constexpr int gap = -1;

    /// Throws std::invalid_argument if the rules do not fit the side.
    Board(int board_side, const Rules& rules);

    int area() const { return side * side; }
    bool has(int row, int column) const {
        return std::min(row, column) >= 0 && std::max(row, column) < side &&
               boxes[row * side + column] != gap;
    }
    std::vector<int> block(int top, int left, int height, int width) const;
    std::vector<int> diagonal(const Square& grid, bool rises) const;
    /// The pairs of cells that share an edge, with the lower number first.
    std::vector<std::pair<int, int>> edges() const;

    int side, digits;
    std::vector<Square> grids;
    std::vector<int> cells;
    std::vector<int> boxes;  // or regions, by cell
    /// False for a Latin square, whose boxes are only its rows or columns again.
    bool has_boxes = true;
};

const Board& samurai_board();

/// A weight for each of some cells.
using Terms = std::map<int, int>;

/// Two houses that share several cells.
struct Crossing {
    std::array<int, 2> houses;
    std::vector<int> shared;
    std::array<std::vector<int>, 2> rest;
};

/// A board and all its constraints. The groups are the rows, the columns, the boxes or regions, any
/// other houses, and then the smaller groups.
struct Geometry : Board, Constraints {
    /// Throws std::invalid_argument if the rules do not fit the side.
    Geometry(int grid_side, const Rules& rules);
    /// The same, but each thread keeps its latest, so asking for it again costs nothing.
    static std::shared_ptr<const Geometry> of(int side, const Rules& rules);

    std::span<const Group> houses() const { return std::span(groups).first(house_count); }

    /// The digits that a cell's pencil marks and the givens around it allow.
    DigitSet candidates(const Grid& grid, int cell) const;

    /// A sum with no name, whose runs are as long as they can easily be made.
    Sum make_sum(const Terms& terms, int total) const;

    std::size_t house_count = 0;
    std::vector<std::vector<int>> groups_of, peers;  // by cell
    std::vector<Crossing> crossings;
};

/// Constructs something from a geometry. Each thread keeps its latest, so asking for it again costs
/// nothing.
template <class Product>
std::shared_ptr<const Product> made_from(const std::shared_ptr<const Geometry>& geometry) {
    struct Cache {
        std::shared_ptr<const Geometry> geometry;
        std::shared_ptr<const Product> product;
    };
    auto& cache = per_thread<Cache>();
    if (cache.geometry != geometry) cache = {geometry, std::make_shared<const Product>(*geometry)};
    return cache.product;
}

Terms terms_of(const Sum& sum);

/// The number of digits of a grid that has this side.
inline int digit_count(int side, const Rules& rules) { return rules.samurai ? 9 : side; }

/// The rows of a box under these rules.
int box_height(int side, const Rules& rules);
/// Whether these are the plain rules of a 9×9 grid.
bool is_classic(int side, const Rules& rules);

/// Why the rules make no Sudoku of this side, or nothing.
std::string why_rules_misfit(int side, const Rules& rules);

/// "r3c7"
std::string cell_name(int cell, int side);
std::string cell_name(Clue::Cell cell);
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
/// The same, and a samurai must have no digit above 9 or in a gap.
void check_digits(const Grid& grid, const Board& board);
inline void check_digits(const Grid& grid, const Rules& rules) {
    rules.samurai ? check_digits(grid, *Geometry::of(grid.side(), rules)) : check_digits(grid);
}

}  // namespace gavotte::sudoku

// Packing puzzles: fill a board with pieces. docs/packing.md has the grids and the formats.
#pragma once

#include <gavotte/parse_error.hpp>
#include <gavotte/search.hpp>

#include <map>

namespace gavotte::packing {

/// What the cells are, and which of them touch. Rows run downwards, and layers upwards.
enum class Grid {
    /// Squares, or in several layers cubes.
    square,
    /// Each row lies half a cell to the right of the last, so (r, c) also touches (r + 1, c - 1).
    hexagon,
    /// Even columns point up. Each row lies one triangle to the left of the last, so one that
    /// points up also touches (r + 1, c + 1).
    triangle,
    /// Balls in square layers. A ball rests on the four from (r, c) to (r + 1, c + 1).
    sphere,
    /// Balls in layers like those of `hexagon`. A ball rests on (r, c), (r + 1, c - 1) and (r + 1,
    /// c).
    hexagonal_sphere,
};

/// A cell. Each number counts from 0. On a flat board, write `{.row = 1, .column = 2}`.
struct Point {
    int layer = 0, row = 0, column = 0;

    friend auto operator<=>(Point, Point) = default;
};

/// Cells. The library gives them in reading order, layer by layer, and takes them in any.
using Shape = std::vector<Point>;

/// A letter for the colour of each cell that has one.
using Colours = std::map<Point, char>;

struct Board {
    Shape cells;
    /// Some cells have names, and keep them when they become holes. A hole may have an empty one.
    std::map<Point, std::string> names{};
    Grid grid = Grid::square;
    Colours colours{};
};

/// Its cells are on the board's grid. One that has a colour must lie on that colour.
struct Piece {
    std::string name;
    Shape shape;
    Multiplicity copies{};
    Colours colours{};
};

/// A piece on the board.
struct PlacedPiece {
    std::size_t piece = 0;  ///< its place in Puzzle::pieces
    Shape cells{};

    friend bool operator==(const PlacedPiece&, const PlacedPiece&) = default;
};

struct Puzzle {
    Board board;
    std::vector<Piece> pieces;
    /// Whether pieces may be turned over on a flat board. Solid ones are never mirrored.
    bool may_flip = true;
    /// Whether cells may stay empty.
    bool allows_gaps = false;
    /// Pieces that are placed already, and are part of every solution.
    std::vector<PlacedPiece> start{};
};

/// A puzzle in the words and pictures that `gavotte pack` takes. Name the fields that you set.
struct Description {
    /// Such as "6x10" or "pyramid:5", or a picture.
    std::string board{};
    /// Each is names of sets with commas, such as "trihexes,tetrahexes", or the text of a file.
    std::vector<std::string> pieces{};
    std::optional<Grid> grid{};
    /// The copies of every piece that states none.
    Multiplicity each{};
    /// Names of cells, places such as "r2c3", or ranges such as "r4c4-r5c5".
    std::vector<std::string> holes{};
    /// The board, with some pieces drawn in by their letters.
    std::string start{};
    bool may_flip = true;
    bool allows_gaps = false;
    /// Is told of what is allowed but is more often a slip, such as a piece in several parts.
    std::function<void(const std::string& warning)> on_warning{};
};

/// Its messages are the program's, so they may name a flag. Throws ParseError at a picture that
/// cannot be read, std::length_error at a board that is too big, and std::invalid_argument at any
/// other fault.
Puzzle read_puzzle(const Description& description);

/// Whether solutions that differ only by a turn or a mirroring of the board are told apart.
enum class Which { all, distinct };

/// A puzzle as exact cover, for any call of <gavotte/search.hpp>, and the way back from a solution.
/// There is an item for each piece and then for each cell, and an option for each placement.
class Encoding {
public:
    /// Throws std::invalid_argument if the puzzle is malformed, and std::length_error if it is too
    /// big.
    explicit Encoding(Puzzle puzzle, Which which = Which::all);

    const Puzzle& puzzle() const;
    /// Search it with settings(), or `distinct` may keep some solutions more than once.
    const Problem& problem() const;
    /// Yours, with the filter that `distinct` may need. That keeps one solution of each class,
    /// whether or not your own assumptions and filter accept that one.
    Settings settings(Settings yours = {}) const;

    /// Why there is no solution, if the areas, a piece that fits nowhere or a colouring show it;
    /// otherwise it is empty. Ask before you search, since a search may take for ever to find that
    /// out.
    std::string why_impossible() const;

    // These throw std::invalid_argument if it is no solution.
    std::vector<PlacedPiece> placed(const Solution& solution) const;
    /// A letter for each piece, as `gavotte pack` prints it.
    std::string to_text(const Solution& solution) const;
    std::string to_svg(const Solution& solution) const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

/// The number of solutions. Unlike a count of an Encoding, it knows at once what is impossible, and
/// has a quicker way with `distinct`. Throws as an Encoding does, and also if the settings have
/// assumptions, a filter or an observer, since those need its options.
Total count(const Puzzle& puzzle, Which which = Which::all, const Settings& settings = {});

}  // namespace gavotte::packing

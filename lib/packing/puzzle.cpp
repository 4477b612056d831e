#include <packing/puzzle.hpp>
#include <support/refuse.hpp>
#include <support/spelling.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace gavotte::packing {
namespace {

void check_cells(Shape& cells, const std::string& owner) {
    constexpr int farthest = 4'000'000;
    std::ranges::sort(cells);
    if (std::ranges::adjacent_find(cells) != cells.end()) refuse(owner, " has a cell twice");
    const Point low = low_corner(cells), high = high_corner(cells);
    if (std::min({low.layer, low.row, low.column}) < -farthest ||
        std::max({high.layer, high.row, high.column}) > farthest)
        refuse<std::length_error>(owner, " has a coordinate past the limit of ", farthest);
}

void check_board(Board& board) {
    check_cells(board.cells, "the board");
    const Shape places = places_of(board);
    if (const Point low = low_corner(places); std::min({low.layer, low.row, low.column}) < 0)
        refuse("the board has a negative coordinate");
    if (const std::string fault = size_fault(places); !fault.empty())
        refuse<std::length_error>("the board is too big: ", fault);
}

void check_start(Puzzle& puzzle) {
    std::vector<std::int64_t> placed_copies(puzzle.pieces.size());
    std::set<Point> covered;
    for (PlacedPiece& placed : puzzle.start) {
        if (placed.piece >= puzzle.pieces.size()) refuse("the start names no piece ", placed.piece);
        const Piece& piece = puzzle.pieces[placed.piece];
        check_cells(placed.cells, "the start");
        if (const std::string fault = placement_fault(puzzle, placed); !fault.empty())
            refuse("in the start, ", fault);
        if (++placed_copies[placed.piece] > piece.copies.most)
            refuse("the start has too many copies of the piece ", in_quotes(piece.name));
        for (const Point cell : placed.cells)
            if (!covered.insert(cell).second)
                refuse("the start covers ", place_of(puzzle.board, cell), " twice");
    }
}

}  // namespace

Puzzle checked(Puzzle puzzle) {
    check_board(puzzle.board);
    if (puzzle.pieces.size() > most_pieces)
        refuse<std::length_error>("the puzzle passes the limit of ", most_pieces, " pieces");
    for (Piece& piece : puzzle.pieces) {
        const std::string owner = "the piece " + in_quotes(piece.name);
        if (piece.shape.empty()) refuse(owner, " has no cell");
        if (piece.copies.least < 0 || piece.copies.least > piece.copies.most)
            refuse(owner, " needs copies with 0 <= least <= most");
        check_cells(piece.shape, owner);
    }
    if (!puzzle.may_flip && !is_flat(puzzle.board.cells))
        refuse("--no-flip needs a flat board; in a solid one, pieces are turned every way");
    check_start(puzzle);
    return puzzle;
}

std::string placement_fault(const Puzzle& puzzle, const PlacedPiece& placed) {
    const Board& board = puzzle.board;
    const Lattice& lattice = lattice_of(board);
    const Piece& piece = puzzle.pieces[placed.piece];
    const std::string name = "the piece " + in_quotes(piece.name);
    for (const Point cell : placed.cells)
        if (!find(board.cells, cell))
            return concat(name, " lies on ", place_of(board, cell), ", which is not on the board");
    if (placed.cells.size() != piece.shape.size())
        return concat(name, " is drawn with ", counted(placed.cells.size(), "cell"), ", but has ",
                      piece.shape.size());

    const Pose drawn(placed.cells, board.colours, lattice);
    const auto can_match = [&](const Colours& colours, bool may_flip) {
        return std::ranges::any_of(orientations({piece.shape, colours, lattice}, lattice, may_flip),
                                   [&](const Pose& pose) { return pose.fits_on(drawn); });
    };
    if (can_match(piece.colours, puzzle.may_flip)) return "";
    if (can_match(piece.colours, true)) return name + " is turned over, which --no-flip forbids";
    if (can_match({}, true)) return name + " lies on the wrong colours";
    return name + " is drawn in the wrong shape";
}

std::string area_mismatch(const Puzzle& puzzle) {
    constexpr std::int64_t plenty = 1'000'000'000;
    const std::int64_t area = std::ssize(puzzle.board.cells);
    std::int64_t least = 0, most = 0, step = 0;
    for (const auto& [name, shape, copies, colours] : puzzle.pieces) {
        least += std::min(copies.least, plenty) * std::ssize(shape);
        most += std::min(copies.most, plenty) * std::ssize(shape);
        if (copies.least != copies.most) step = std::gcd(step, std::ssize(shape));
    }
    const auto cover = [&](std::string_view how, std::int64_t cells) {
        return concat("the pieces cover ", least == most ? "" : how, counted(cells, "cell"));
    };
    const std::string but = concat(", but the board has ", area);
    if (least > area) return cover("at least ", least) + but;
    if (puzzle.allows_gaps) return "";
    if (most < area)
        return concat(cover("at most ", most), but, "; --allow-gaps lets cells stay empty");
    if (step > 1 && (area - least) % step != 0) {
        const std::int64_t below = area - (area - least) % step;
        return concat("the pieces can cover ", below, " or ", below + step, " cells", but);
    }
    return "";
}

std::string summary_of(const Puzzle& puzzle) {
    std::size_t cells = 0;
    bool has_copies = false;
    for (const Piece& piece : puzzle.pieces) {
        cells += piece.shape.size();
        has_copies |= piece.copies != Multiplicity();
    }
    const Shape& board = puzzle.board.cells;
    std::string colours, start;
    if (const auto first = puzzle.board.colours.begin(); !puzzle.board.colours.empty())
        colours = concat(", where ", place_of(puzzle.board, first->first), " has the colour ",
                         first->second);
    for (const PlacedPiece& placed :
         std::span(puzzle.start).first(std::min<std::size_t>(puzzle.start.size(), 3)))
        start += concat(start.empty() ? "; the start has " : ", ",
                        in_quotes(puzzle.pieces[placed.piece].name), " from ",
                        place_of(puzzle.board, placed.cells[0]));
    if (puzzle.start.size() > 3) start += concat(" and ", puzzle.start.size() - 3, " more");
    const Point size = high_corner(board) - low_corner(board) + Point{1, 1, 1};
    return concat(counted(puzzle.pieces.size(), "piece"), " of ", counted(cells, "cell"),
                  puzzle.pieces.size() > 1 ? " in all" : "",
                  has_copies ? " (copies not counted)" : "", ", and a board of ",
                  puzzle.board.grid == Grid::square || board.size() == 1
                      ? counted(board.size(), "cell")
                      : concat(board.size(), ' ', lattice_of(puzzle.board).cells_name),
                  " within ", size.row, 'x', size.column,
                  size.layer > 1 ? concat('x', size.layer) : "", colours, start);
}

}  // namespace gavotte::packing

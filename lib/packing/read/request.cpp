// Puts a puzzle together from its sources. The grid is the first that is named or shown: by the
// request, the board, the sets, or the files of pieces.
#include <support/refuse.hpp>
#include <support/spelling.hpp>

#include <algorithm>
#include <set>

#include "readers.hpp"

namespace gavotte::packing {
namespace {

// ---- Warnings

std::string warning_for(const Board& board) {
    const std::size_t parts = parts_of(board.cells, lattice_of(board)).size();
    if (parts == 1) return "";
    return concat("the board is disconnected: it has ", parts, " separate parts; a dot or a space ",
                  "is a gap, and layers stand one below another, with an empty line between");
}

std::string warning_for(const PieceSet& set) {
    const auto parts = [&](const Piece& piece) {
        return parts_of(piece.shape, Lattice::of(set.grid)).size();
    };
    const auto is_in_parts = [&](const Piece& piece) { return parts(piece) > 1; };
    const auto first = std::ranges::find_if(set.pieces, is_in_parts);
    if (first == set.pieces.end()) return "";
    const auto others = std::count_if(first + 1, set.pieces.end(), is_in_parts);
    return concat("the piece ", in_quotes(first->name), " is disconnected: its ", parts(*first),
                  " separate parts move as one",
                  others > 0 ? concat("; so do those of ", counted(others, "other piece")) : "");
}

// ---- Pieces

/// Moves the pieces to the board's grid, and adds them. A name that is taken gets the piece's size.
void add_pieces(Puzzle& puzzle, PieceSet set, const Source& source) {
    const Board& board = puzzle.board;
    std::set<std::string> names;
    for (const Piece& piece : puzzle.pieces) names.insert(piece.name);
    for (Piece& piece : set.pieces) {
        if (!convert(piece, set.grid, board.grid))
            throw InputError(0, concat("the pieces are made of ",
                                       set.grid == Grid::square && !is_flat(piece.shape)
                                           ? "cubes"
                                           : Lattice::of(set.grid).cells_name,
                                       ", but the board of ", lattice_of(board).cells_name,
                                       source.is_word ? "" : "; if one was misread, give --grid"));
        if (!source.is_word && is_flat(board.cells) && !is_flat(piece.shape) &&
            !lattice_of(board).is_round)
            throw InputError(
                0,
                concat(
                    "the piece ", in_quotes(piece.name),
                    " has several layers, but the board is flat; if those are pieces, name each"));
        if (names.contains(piece.name)) piece.name += concat(piece.shape.size());
        while (!names.insert(piece.name).second) piece.name += '_';
        puzzle.pieces.push_back(std::move(piece));
    }
}

// ---- Colours

/// With two colours, it becomes a chessboard. The colour that the pieces have more of gets more
/// cells. If that does not decide, the corner gets the later letter, such as W.
void chequer(Board& board, Point corner, const std::map<char, std::int64_t>& cells_by_colour) {
    const Lattice& lattice = lattice_of(board);
    const auto is_odd = [&](Point cell) {
        return (cell.layer + cell.row + lattice.text_column(cell)) % 2 != 0;
    };
    if (cells_by_colour.size() != 2 || !std::ranges::all_of(lattice.kinds[0].steps, is_odd))
        refuse("the pieces have colours, so draw the board with their letters");
    const auto is_like_first = [&](Point cell) { return is_odd(cell) == is_odd(corner); };
    std::pair<char, std::int64_t> first = *cells_by_colour.rbegin(),
                                  other = *cells_by_colour.begin();
    const std::int64_t lead =
        2 * std::ranges::count_if(board.cells, is_like_first) - std::ssize(board.cells);
    if (lead * (first.second - other.second) < 0) std::swap(first, other);
    board.colours.clear();
    for (const Point cell : board.cells)
        board.colours[cell] = is_like_first(cell) ? first.first : other.first;
}

/// The letters of a board's picture are colours only if the pieces have those. A solved board has
/// many more letters, and may have the same by chance.
void settle_colours(Puzzle& puzzle, Point corner) {
    std::map<char, std::int64_t> cells_by_colour;
    for (const Piece& piece : puzzle.pieces)
        for (const auto& [cell, colour] : piece.colours)
            cells_by_colour[colour] += std::min<std::int64_t>(piece.copies.least, most_cells);
    std::set<char> letters;
    for (const auto& [cell, letter] : puzzle.board.colours) letters.insert(letter);
    const std::size_t shared = std::ranges::count_if(
        letters, [&](char letter) { return cells_by_colour.contains(letter); });
    const bool are_colours =
        shared > 0 && (shared == letters.size() ||
                       (shared == cells_by_colour.size() && letters.size() <= shared + 1));
    if (cells_by_colour.empty())
        puzzle.board.colours.clear();
    else if (!are_colours)
        chequer(puzzle.board, corner, cells_by_colour);
}

}  // namespace

Puzzle read_request(const Request& request, const OnWarning& on_warning) {
    const auto warn = [&](const Source& source, const std::string& warning) {
        if (!warning.empty()) on_warning(source.name, warning);
    };
    std::vector<PieceSet> sets(request.pieces.size());
    std::optional<Grid> grid = request.grid, sets_grid;
    for (std::size_t i = 0; i < sets.size(); ++i) {
        if (!request.pieces[i].is_word) continue;
        sets[i] = set_named(request.pieces[i].name);
        for (Piece& piece : sets[i].pieces) piece.copies = request.each;
        if (!sets_grid || Lattice::of(sets[i].grid).is_round) sets_grid = sets[i].grid;
    }
    // Pictures do not show balls.
    if (!grid && sets_grid == Grid::sphere) grid = Grid::sphere;
    const BoardSketch sketch =
        within(request.board.name, [&] { return BoardSketch(request.board); });
    grid = within(request.board.name, [&] { return sketch.grid(grid); });
    if (!grid) grid = sets_grid;
    for (std::size_t i = 0; i < sets.size(); ++i) {
        const Source& source = request.pieces[i];
        if (source.is_word) continue;
        sets[i] = within(source.name, [&] {
            return read_pieces(source.lines, grid, sketch.usual_grid(), request.each);
        });
        grid = sets[i].grid;
        warn(source, warning_for(sets[i]));
    }

    Puzzle puzzle{
        within(request.board.name, [&] { return sketch.on(grid.value_or(sketch.usual_grid())); }),
        {},
        request.may_flip,
        request.allows_gaps};
    if (!request.board.is_word) warn(request.board, warning_for(puzzle.board));
    for (std::size_t i = 0; i < sets.size(); ++i)
        within(request.pieces[i].name,
               [&] { add_pieces(puzzle, std::move(sets[i]), request.pieces[i]); });
    const Point corner = puzzle.board.cells.front();
    make_holes(puzzle.board, request.holes);
    settle_colours(puzzle, corner);
    if (request.start)
        puzzle.start =
            within(request.start->name, [&] { return read_start(request.start->lines, puzzle); });
    if (request.start && puzzle.start.empty()) warn(*request.start, "the start places no piece");
    return checked(std::move(puzzle));
}

}  // namespace gavotte::packing

// A challenge: the board's picture, with the letters of some pieces drawn in.
#include <packing/write.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "pictures.hpp"
#include "readers.hpp"

namespace gavotte::packing {
namespace {

// ---- From the picture to cells

/// Without comments and a title. Where spaces draw the free cells, an empty line is a row of them.
std::vector<TextLine> rows_of(TextLines lines, const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    const std::string letters = own_letters(puzzle.pieces) + '|';
    const bool is_solved = is_solved_board(lines);
    const auto is_row_of_letters = [&](std::string_view text) {
        return is_solved || marks_in(text).find_first_not_of(letters) == std::string::npos;
    };
    std::vector<TextLine> rows;
    bool follows_text = false;
    for (const auto& [text, number, follows_number] : lines) {
        const std::string_view kept = std::string_view(text).substr(0, text.find("//"));
        const bool is_words =
            has_capitalised_word(kept) && rows.empty() && !is_row_of_letters(kept);
        const bool is_title =
            kept.find('[') == std::string_view::npos && (trim(kept).ends_with(':') || is_words);
        follows_text =
            is_title || (trim(kept).empty() && (follows_text || kept.size() < text.size()));
        if (!follows_text && rows.empty() && !text.empty() && trim(text).empty() &&
            is_flat(board.cells))
            rows.push_back({" ", number});
        else if (!follows_text)
            rows.push_back({std::string(kept.substr(0, kept.find_last_not_of(" \t") + 1)), number});
    }
    while (!rows.empty() && is_empty(rows.back())) rows.pop_back();
    if (any_holds(rows, ".-_#^") || std::ssize(rows) > high_corner(places_of(board)).row + 1)
        rows.erase(rows.begin(), std::ranges::find_if_not(rows, is_empty));
    return is_flat(board.cells) ? rows : with_layers_of_board_stacked(rows, board);
}

/// The cells that one letter draws.
struct Patch {
    char letter;
    std::size_t line;
    Shape cells{};
};

class PatchFinder {
public:
    PatchFinder(const Board& board, TextLines rows) : board_(board) {
        if (lattice_.pitch == 1 && any_holds(rows, ".") && is_spaced(rows)) pitch_ = 2;
        has_directions_ = any_holds(rows, "^");
        has_zero_ = has_zero_as_letter(rows);
        Point at{is_flat(board.cells) ? high_corner(board.cells).layer : 0};
        for (const TextLine& row : rows) {
            if (!row.text.empty() || is_flat(board.cells)) {
                read_row(row, at);
                ++at.row;
            } else if (at.row > 0) {
                at = {at.layer + 1};
            }
        }
    }

    std::vector<Patch> patches;

private:
    // A row with a mark for each of the board's places may be laid out in any way. In another, each
    // letter must stand where `pack` would print it.
    void read_row(const TextLine& row, Point first) {
        const std::vector<std::string_view> marks = places_in(row);
        const std::span<const Point> own = row_of(places_, first.layer, first.row);
        const auto drawn = std::ssize(marks) - std::ranges::count(marks, " ");
        const int width = board_.grid == Grid::square ? width_
                          : own.empty()               ? 0
                                                      : own.back().column + 1;
        const bool is_spread = std::ssize(marks) > width && (pitch_ == 1 || marks[0] == " ");
        const bool is_whole = !own.empty() && drawn == own.back().column - own.front().column + 1 &&
                              (lattice_.slant != 0 || is_spread);
        for (int place = 0, number = 0; place < std::ssize(marks);
             number += marks[place++] == " " ? 0 : 1) {
            if (!is_letter_of_piece(marks[place], row)) continue;
            const int offset = place / pitch_ + left_ - lattice_.text_column(first);
            const Point cell{first.layer, first.row,
                             is_whole ? own.front().column + number : offset / lattice_.pitch};
            if ((!is_whole && offset % lattice_.pitch != 0) || !find(board_.cells, cell))
                throw InputError(
                    row.number,
                    concat("the board has no cell where ", in_quotes(marks[place]),
                           " stands, in row ", first.row + 1,
                           is_flat(board_.cells) ? "" : concat(" of layer ", first.layer + 1),
                           "; draw one board, with a dot for each free cell of a row"));
            patch_of(marks[place][0], row.number).cells.push_back(cell);
        }
    }

    bool is_letter_of_piece(std::string_view mark, const TextLine& row) const {
        if (mark == "0") return has_zero_;
        if (mark.empty() || mark.starts_with('[') || mark == "#" || mark == "^" ||
            (mark == "v" && has_directions_) || is_gap(mark))
            return false;
        if (mark.size() == 1 && is_alphanumeric(mark[0])) return true;
        throw InputError(
            row.number,
            in_quotes(mark) + " is neither a piece's letter nor a free cell, which is drawn as .");
    }

    Patch& patch_of(char letter, std::size_t line) {
        const auto found = std::ranges::find(patches, letter, &Patch::letter);
        return found != patches.end() ? *found : patches.emplace_back(Patch{letter, line});
    }

    const Board& board_;
    const Lattice& lattice_ = lattice_of(board_);
    const Shape places_ = places_of(board_);
    const int left_ = left_edge_of(board_), width_ = high_corner(places_).column + 1;
    int pitch_ = 1;
    bool has_directions_ = false, has_zero_ = false;
};

// ---- From cells to pieces

/// A piece has a letter of its own, and its further copies may have any other.
class PieceFinder {
public:
    explicit PieceFinder(const Puzzle& puzzle) : puzzle_(puzzle) {}

    bool is_own(const Patch& patch) const {
        return letters_.find(patch.letter) != std::string::npos;
    }

    /// Copies that do not touch may share a letter.
    void add(const Patch& patch) {
        if (place(patch, patch.cells)) return;
        const std::vector<Shape> parts = parts_of(patch.cells, lattice_of(puzzle_.board));
        if (parts.size() == 1 ||
            (is_own(patch) && puzzle_.pieces[letters_.find(patch.letter)].copies.most == 1))
            fail(patch, patch.cells);
        for (const Shape& part : parts)
            if (!place(patch, part)) fail(patch, part);
    }

    std::vector<PlacedPiece> start;

private:
    bool place(const Patch& patch, const Shape& cells) {
        for (std::size_t piece = 0; piece < copies_.size(); ++piece) {
            const std::int64_t most = puzzle_.pieces[piece].copies.most;
            if (is_own(patch) ? letters_[piece] != patch.letter
                              : most == 1 && letters_[piece] != '*')
                continue;
            if (copies_[piece] == most || !placement_fault(puzzle_, {piece, cells}).empty())
                continue;
            ++copies_[piece];
            start.push_back({piece, cells});
            return true;
        }
        return false;
    }

    [[noreturn]] void fail(const Patch& patch, const Shape& cells) const {
        const std::string letter = in_quotes({&patch.letter, 1});
        if (!is_own(patch)) {
            const auto has_copies = [](const Piece& piece) { return piece.copies.most > 1; };
            throw InputError(patch.line,
                             concat("no piece has the letter ", letter,
                                    std::ranges::any_of(puzzle_.pieces, has_copies)
                                        ? ", and it draws no further copy of one"
                                        : "",
                                    "; the letters are ", characters_within(letters_, 62)));
        }
        const std::size_t piece = letters_.find(patch.letter);
        const std::string fault = placement_fault(puzzle_, {piece, cells});
        const std::string& name = puzzle_.pieces[piece].name;
        throw InputError(patch.line,
                         concat(name.size() == 1 && name[0] == patch.letter
                                    ? ""
                                    : concat("at the letter ", letter, ", "),
                                fault.empty() ? concat("there are too many copies of the piece ",
                                                       in_quotes(name))
                                              : fault));
    }

    const Puzzle& puzzle_;
    const std::string letters_ = own_letters(puzzle_.pieces);
    std::vector<std::int64_t> copies_ = std::vector<std::int64_t>(puzzle_.pieces.size());
};

}  // namespace

std::vector<PlacedPiece> read_start(TextLines lines, const Puzzle& puzzle) {
    std::vector<Patch> patches = PatchFinder(puzzle.board, rows_of(lines, puzzle)).patches;
    PieceFinder finder(puzzle);
    std::stable_partition(patches.begin(), patches.end(),
                          [&](const Patch& patch) { return finder.is_own(patch); });
    for (const Patch& patch : patches) finder.add(patch);
    return finder.start;
}

}  // namespace gavotte::packing

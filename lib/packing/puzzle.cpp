#include <packing/puzzle.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <numeric>
#include <stdexcept>

namespace gavotte::packing {

Point Board::far_corner() const {
    Shape corners{high_corner(cells)};
    for (const auto& [cell, name] : names) corners.push_back(cell);
    return high_corner(corners);
}

std::optional<std::size_t> Board::find(Point point) const {
    const auto found = std::ranges::lower_bound(cells, point);
    if (found == cells.end() || *found != point) return std::nullopt;
    return found - cells.begin();
}

std::string Board::place_of(Point point) const {
    return concat('r', point.row + 1, 'c', point.column + 1,
                  is_flat() ? "" : concat('l', point.layer + 1));
}

void Board::make_hole(std::string_view name) {
    const auto is_name = [&](std::string_view text) {
        return std::ranges::equal(text, name, {}, to_upper, to_upper);
    };
    const auto is_named = [&](Point cell) {
        return names.contains(cell) && is_name(names.at(cell));
    };
    auto hole = std::ranges::find_if(cells, is_named);
    if (std::ranges::count_if(cells, is_named) > 1)
        throw std::invalid_argument(concat("several cells are named ", in_quotes(name),
                                           "; give a place, such as ", place_of(*hole)));
    if (hole == cells.end())
        hole = std::ranges::find_if(cells, [&](Point cell) { return is_name(place_of(cell)); });
    if (hole != cells.end()) {
        cells.erase(hole);
        return;
    }
    std::vector<std::string_view> known;
    for (const auto& [cell, its_name] : names)
        if (find(cell)) known.push_back(its_name);
    const std::string hint = suggestion(name, known);
    throw std::invalid_argument(
        concat("the board has no cell ", in_quotes(name),
               !hint.empty() || cells.empty()
                   ? hint
                   : "; give a name, or a place such as " + place_of(cells.front())));
}

std::string flip_mismatch(const Puzzle& puzzle) {
    if (puzzle.may_flip || puzzle.board.is_flat()) return "";
    return "--no-flip needs a flat board; in a solid one, pieces are turned every way";
}

std::string area_mismatch(const Puzzle& puzzle) {
    constexpr std::int64_t plenty = 1'000'000'000;
    const std::int64_t area = std::ssize(puzzle.board.cells);
    std::int64_t least = 0, most = 0, step = 0;
    for (const auto& [name, shape, copies] : puzzle.pieces) {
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
    const Point size = high_corner(board) - low_corner(board) + Point{1, 1, 1};
    return concat(counted(puzzle.pieces.size(), "piece"), " of ", counted(cells, "cell"),
                  puzzle.pieces.size() > 1 ? " in all" : "",
                  has_copies ? " (copies not counted)" : "", ", and a board of ",
                  counted(board.size(), "cell"), " within ", size.row, 'x', size.column,
                  size.layer > 1 ? concat('x', size.layer) : "");
}

}  // namespace gavotte::packing

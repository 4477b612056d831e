#include <packing/board.hpp>
#include <support/refuse.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

namespace gavotte::packing {
namespace {

std::optional<Point> cell_named(const Board& board, std::string_view name) {
    std::optional<Point> found;
    for (const auto& [cell, its_name] : board.names) {
        if (!is_same_word(its_name, name) || !find(board.cells, cell)) continue;
        if (found)
            refuse("several cells are named ", in_quotes(name), "; give a place, such as ",
                   place_of(board, *found));
        found = cell;
    }
    return found;
}

/// The corners of a place, such as "r2c3", or of ranges of its numbers, such as "r4-5c3".
std::optional<Shape> corners_in(std::string_view text, const Board& board) {
    Shape corners(2, {board.cells.empty() ? 0 : board.cells.front().layer});
    for (const auto& [letter, axis] :
         {std::pair('R', &Point::row), {'C', &Point::column}, {'L', &Point::layer}}) {
        if (text.empty() && letter == 'L' && is_flat(board.cells)) break;
        if (text.empty() || to_upper(text[0]) != letter) return std::nullopt;
        const std::string_view range = text.substr(1, text.find_first_not_of("0123456789-", 1) - 1);
        const std::size_t dash = range.find('-');
        const auto first = to_number<int>(range.substr(0, dash)),
                   last = dash == std::string_view::npos ? first
                                                         : to_number<int>(range.substr(dash + 1));
        if (!(first > 0 && last > 0)) return std::nullopt;
        corners[0].*axis = *first - 1;
        corners[1].*axis = *last - 1;
        text.remove_prefix(1 + range.size());
    }
    return text.empty() ? std::optional(corners) : std::nullopt;
}

Shape cells_within(const Board& board, const Shape& corners) {
    const Point low = low_corner(corners), high = high_corner(corners);
    Shape cells(std::ranges::lower_bound(board.cells, low),
                std::ranges::upper_bound(board.cells, high));
    std::erase_if(cells, [&](Point cell) {
        return cell.layer < low.layer || cell.row < low.row || cell.column < low.column ||
               cell.layer > high.layer || cell.row > high.row || cell.column > high.column;
    });
    return cells;
}

Shape cells_called(const Board& board, std::string_view name) {
    if (const std::optional<Point> cell = cell_named(board, name)) return {*cell};
    if (const std::optional<Shape> corners = corners_in(name, board))
        return cells_within(board, *corners);
    const std::size_t dash = name.find_first_of("-:");
    if (dash == std::string_view::npos) return {};
    const std::string_view from = trim(name.substr(0, dash)), to = trim(name.substr(dash + 1));
    if (const auto first = cell_named(board, from), last = cell_named(board, to);
        first && last && first <= last)
        return {std::ranges::lower_bound(board.cells, *first),
                std::ranges::upper_bound(board.cells, *last)};
    const std::optional<Shape> first = corners_in(from, board), last = corners_in(to, board);
    return first && last ? cells_within(board, {first->front(), last->back()}) : Shape();
}

[[noreturn]] void refuse_hole(const Board& board, std::string_view name) {
    std::vector<std::string_view> known;
    for (const auto& [cell, its_name] : board.names) known.push_back(its_name);
    const std::string hint = suggestion(name, known);
    refuse("the board has no cell ", in_quotes(name),
           hint.empty()
               ? "; give a name, or a place such as " + place_of(board, board.cells.front())
               : hint);
}

}  // namespace

Shape places_of(const Board& board) {
    Shape places = board.cells;
    for (const auto& [place, name] : board.names)
        if (!find(board.cells, place)) places.push_back(place);
    std::ranges::inplace_merge(places, places.begin() + std::ssize(board.cells));
    return places;
}

std::span<const Point> row_of(const Shape& shape, int layer, int row) {
    return {std::ranges::lower_bound(shape, Point{layer, row}),
            std::ranges::lower_bound(shape, Point{layer, row + 1})};
}

int left_edge_of(const Board& board) {
    const Lattice& lattice = lattice_of(board);
    if (lattice.slant == 0) return 0;
    std::optional<int> left;
    for (const Point place : places_of(board))
        if (const int column = lattice.text_column(place); !left || column < *left) left = column;
    return left.value_or(0);
}

std::string place_of(const Board& board, Point cell) {
    return concat('r', cell.row + 1, 'c', cell.column + 1,
                  is_flat(board.cells) ? "" : concat('l', cell.layer + 1));
}

void make_holes(Board& board, std::span<const std::string> names) {
    Shape holes;
    for (const std::string& name : names) {
        const Shape cells = cells_called(board, name);
        if (cells.empty()) refuse_hole(board, name);
        holes.insert(holes.end(), cells.begin(), cells.end());
    }
    std::ranges::sort(holes);
    std::erase_if(board.cells, [&](Point cell) { return find(holes, cell).has_value(); });
    // A picture of squares shows a dot for every place of its box. Others would lose a hole at
    // their edge, so there each hole gets an empty name.
    if (board.grid != Grid::square)
        for (const Point hole : holes) board.names.try_emplace(hole);
}

std::string size_fault(const Shape& cells) {
    if (cells.size() > most_cells) return concat("it passes the limit of ", most_cells, " cells");
    const Point size = high_corner(cells);
    if ((size.layer + 1.0) * (size.row + 1.0) * (size.column + 1.0) <= 16.0 * most_cells) return "";
    return concat("with its gaps, the picture passes the limit of ", 16 * most_cells, " places");
}

}  // namespace gavotte::packing

#include "sheet.hpp"

#include <support/spreadsheet.hpp>

namespace gavotte::sudoku {
namespace {

constexpr std::array<std::size_t, 6> usual_sides{4, 6, 9, 12, 16, 25};

/// The fields of a line, or none if it is a title or the row of a table.
Fields row_of(const std::optional<Line>& line, char delimiter, bool is_first) {
    if (!line) return {};
    Fields fields = split_fields(line->text, delimiter);
    const auto is_word = [](std::string_view field) {
        return field.size() > 2 && !is_blank(field) && !starts_with_cell_error(field) &&
               !look_like_digits(marks_of(field));
    };
    const auto is_long = [](std::string_view field) {
        return without_point(field).size() > largest_side;
    };
    auto words = std::ranges::count_if(fields, is_word);
    const auto filled = std::ssize(fields) - std::ranges::count(fields, "");
    if (words == 1 && is_word(fields[0]) && is_digit(fields[0].back()) && filled > 1)
        words = 0;  // "Row 1"
    const bool is_title =
        words > 0 && (is_first ? 3 * words >= filled : 2 * words > filled || words == filled);
    return fields.size() < 4 || is_title || std::ranges::any_of(fields, is_long) ? Fields()
                                                                                 : fields;
}

/// With a spacer after each `size` rows or columns, how many a grid takes.
std::size_t with_spacers(std::size_t side, std::size_t size) { return side + side / size - 1; }

}  // namespace

std::size_t Sheet::count(std::size_t most) {
    while (rows_.size() < most) {
        const std::size_t ahead = rows_.empty() ? 0 : past_gap(lines_ahead_.back() + 1);
        Fields row = row_of(lines_.peek(ahead), delimiter_, rows_.empty());
        if (row.empty()) break;
        if (rows_.empty()) width_ = row.size();
        lines_ahead_.push_back(ahead);
        for (const std::size_t column : dropped_)
            if (column < row.size() && row.size() > 1)
                row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
        rows_.push_back(std::move(row));
    }
    return std::min(most, rows_.size());
}

// An empty line lies inside a grid if, with the rows after it, the grid is as high as it is wide.
std::size_t Sheet::past_gap(std::size_t gap) {
    const auto is_gap = [&](std::size_t ahead) {
        const std::optional<Line> line = lines_.peek(ahead);
        return line && line->text.find_first_not_of(' ') == std::string_view::npos;
    };
    if (rows_.size() >= std::min<std::size_t>(width_, largest_side) || !is_gap(gap)) return gap;
    const auto is_row = [&](std::size_t ahead) {
        return !row_of(lines_.peek(ahead), delimiter_, false).empty();
    };
    std::size_t rows = rows_.size(), ahead = gap;
    while (rows < width_ && rows <= largest_side && is_gap(ahead) && is_row(ahead + 1))
        for (++ahead; rows <= width_ && is_row(ahead); ++ahead) ++rows;
    // Without its heading, a grid with labels is a row short.
    return rows == width_ || (rows + 1 == width_ && !dropped_.empty()) ? gap + 1 : gap;
}

bool Sheet::is_empty(std::size_t row) const {
    return std::ranges::all_of(rows_[row], &std::string_view::empty);
}

void Sheet::crop() {
    const bool has_labels = drop_labels();
    if (count(1) == 1 && !drop_spacers() && !has_labels) drop_indent();
}

// A first column of 1 to 9 may also be cells. It is labels if there is a heading above it, or if
// the grid reaches one column further than it could otherwise.
bool Sheet::drop_labels() {
    const Fields top = rows_[0];
    Fields headings(top.begin() + 1, top.end());
    std::erase(headings, "");
    const bool has_heading =
        headings.size() >= 4 && are_labels(headings) && !are_labels(std::span(top).first(1));
    Fields labels;
    std::size_t rows = has_heading ? 1 : 0;
    for (std::size_t gap = 0; gap < 2 && labels.size() + 1 < top.size() && count(rows + 1) > rows;
         ++rows) {
        gap = is_empty(rows) ? gap + 1 : 0;
        if (gap > 0 && !labels.empty()) continue;
        labels.push_back(without_point(rows_[rows][0]));
        if (are_labels(labels)) continue;
        labels.pop_back();
        break;
    }
    const std::size_t side = labels.size();
    if (has_heading ? side != headings.size()
                    : std::ranges::count(usual_sides, side) == 0 ||
                          columns_used(rows) > side + side / 3 + 1 ||
                          (columns_used(rows) <= side && is_digit(labels[0][0])))
        return false;
    if (has_heading) lines_.skip();
    drop_columns(0, 1);
    return true;
}

bool Sheet::drop_spacers() {
    const std::size_t width = rows_[0].size();
    for (const std::size_t side : usual_sides) {
        const std::size_t size = side / box_height(static_cast<int>(side), {}),
                          needed = with_spacers(side, size);
        for (std::size_t indent = 0; indent <= 2 && indent + needed <= width; ++indent) {
            const auto are_empty = [&](std::size_t rows) {
                for (std::size_t column = 0; column < indent + needed; ++column)
                    if ((column < indent || (column - indent) % (size + 1) == size) &&
                        !is_column_empty(column, rows))
                        return false;
                return true;
            };
            // The width of a plain grid has no spacers.
            if (width == 9 || width == 16 || !are_empty(1) || count(side) < side ||
                !are_empty(side))
                continue;
            const std::size_t used = columns_used(side);
            if (used <= indent + side || used > indent + needed ||
                (used < indent + needed && width != needed))
                continue;
            drop_columns(0, indent);
            for (std::size_t column = size; column < side; column += size) drop_columns(column, 1);
            return true;
        }
    }
    return false;
}

// The empty columns before a 9×9 grid that does not start in the first.
void Sheet::drop_indent() {
    const std::size_t width = rows_[0].size();
    if (width < 10 || width > 12 || count(14) < 9 || count(14) == 14) return;
    const auto fits = [&](const Fields& row) {
        const auto is_digit_cell = [](std::string_view cell) {
            return cell.empty() || (cell.size() == 1 && !is_letter(cell[0]));
        };
        return row.size() == width && std::ranges::all_of(row, is_digit_cell);
    };
    // With a margin on the right too, the givens must span the grid, or its place is not known.
    const std::size_t used = columns_used(rows_.size());
    if (used < 10 || (used < width && is_column_empty(used - 9, rows_.size()))) return;
    for (std::size_t column = 0; column < used - 9; ++column)
        if (!is_column_empty(column, rows_.size())) return;
    if (std::ranges::all_of(rows_, fits)) drop_columns(0, used - 9);
}

std::size_t Sheet::side() {
    std::size_t width = rows_[0].size();
    if (width != 9 && count(3) == 3 && rows_[1].size() == rows_[2].size()) width = rows_[1].size();
    if (width == 9) return width;
    const std::size_t height = count(width), used = columns_used(height);
    if (width > 9 && used <= 9 && (used >= 7 || height == 9)) return 9;
    return height < width && used == height ? height : std::min<std::size_t>(width, largest_side);
}

// An empty row may also be a row without givens. The empty rows are spacers if they lie between all
// the boxes, and the grid then ends where the rows do.
std::vector<std::size_t> Sheet::rows_of_grid(std::size_t side) {
    const std::size_t size = box_height(static_cast<int>(side), {}),
                      needed = with_spacers(side, size);
    const auto has_spacers_from = [&](std::size_t first) {
        for (std::size_t row = first + size; row < first + needed; row += size + 1)
            if (count(row + 1) <= row || !is_empty(row)) return false;
        return count(first + needed) == first + needed;
    };
    bool has_spacers = size > 1 && size < side && has_spacers_from(0);
    if (has_spacers) {
        bool reaches_on = false;
        for (std::size_t row = side; row < needed; ++row) reaches_on |= !is_empty(row);
        has_spacers = reaches_on &&
                      (count(needed + 1) == needed || is_empty(needed) || has_spacers_from(needed));
    }
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < count(has_spacers ? needed : side); ++row)
        if (!has_spacers || row % (size + 1) != size) rows.push_back(row);
    return rows;
}

void Sheet::drop_columns(std::size_t first, std::size_t columns) {
    dropped_.insert(dropped_.end(), columns, first);
    rows_.clear();
    lines_ahead_.clear();
    count(1);
}

std::size_t Sheet::columns_used(std::size_t rows) {
    std::size_t used = 0;
    for (std::size_t row = 0; row < count(rows); ++row)
        for (std::size_t column = 0; column < rows_[row].size(); ++column)
            if (!rows_[row][column].empty()) used = std::max(used, column + 1);
    return used;
}

bool Sheet::is_column_empty(std::size_t column, std::size_t rows) const {
    return std::ranges::all_of(std::span(rows_).first(rows), [&](const Fields& row) {
        return column >= row.size() || row[column].empty();
    });
}

}  // namespace gavotte::sudoku

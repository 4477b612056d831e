// Nine rows, spaced or compact:   5 3 0 0 7 0 0 0 0   or   53..7....
#include <support/concat.hpp>

#include "cells.hpp"
#include "layouts.hpp"

namespace gavotte::sudoku {
namespace {

constexpr int side = 9;

bool is_empty(const std::optional<Line>& line) { return line && trim(line->text).empty(); }

bool is_row(const std::optional<Line>& line) {
    return line && looks_like_cells(line->text) && !trim(line->text).starts_with('#') &&
           marks_of(line->text).size() < std::size_t{2} * side;
}

/// Decides whether empty lines lie inside a grid of `rows` rows so far, or end a grid that lacks
/// some, and skips them in the first case. They are inside if the rows after them still fit.
bool skip_inner_gap(Lines& lines, int rows, int gaps) {
    constexpr std::size_t widest_gap = 8;
    std::size_t gap = 0;
    while (gap < widest_gap && is_empty(lines.peek(gap))) ++gap;
    if (!is_row(lines.peek(gap))) return false;
    // A regular pattern is trusted, since looking past the last row would delay the answer.
    const bool regular = (rows == 6 && gaps == 1) || (rows == 8 && gaps == 7);
    int following = 1;
    while (!regular && rows + following <= side && is_row(lines.peek(gap + following))) ++following;
    if (rows + following > side) return false;
    lines.skip(gap);
    return true;
}

/// A count of cases, a puzzle's number or a date.
bool is_number_above_grid(Lines& lines) {
    const std::string_view text = trim(lines.peek()->text);
    const bool date = text.size() == 10 && text[4] == '-' && text[7] == '-';
    return (text.size() <= 4 || date) && (is_row(lines.peek(1)) || is_empty(lines.peek(1)));
}

/// A judge reads numbers, not lines, so its grid may come on one line.
bool read_all_rows_at_once(Lines& lines, Record& record) {
    const std::string_view text = lines.peek()->text;
    if (!looks_like_cells(text)) return false;
    record.format = Format::line;
    record.error = read_cells(marks_of(text), record.grid.cells(), "the line");
    lines.skip();
    return true;
}

}  // namespace

bool read_rows(Lines& lines, Record& record) {
    if (is_number_above_grid(lines)) return false;
    if (!is_row(lines.peek())) return read_all_rows_at_once(lines, record);
    record.format = words_of(lines.peek()->text).size() > 3 ? Format::spaced : Format::grid;
    int rows = 0;
    for (int gaps = 0; rows < side; ++rows, lines.skip()) {
        if (is_empty(lines.peek()) && !skip_inner_gap(lines, rows, gaps++)) break;
        const std::optional<Line> line = lines.peek();
        if (!is_row(line)) break;
        if (!record.error.empty()) continue;
        // A slip such as "10" among spaced digits is one bad field, not two cells.
        const std::vector<std::string_view> words = words_of(line->text);
        record.error = read_cells(words.size() > 3 ? words : marks_of(line->text),
                                  record.grid.cells().subspan(std::size_t{side} * rows, side),
                                  concat("row ", rows + 1));
        if (!record.error.empty()) record.line = line->number;
    }
    if (rows < side && record.error.empty())
        record.error =
            concat("the grid that starts here has ", counted(rows, "row"), ", but needs 9");
    return true;
}

}  // namespace gavotte::sudoku

// Rows whose cells are separated by commas, semicolons or tabs, and may be empty:   5,3,,,7,,,,
#include <support/concat.hpp>
#include <support/spreadsheet.hpp>

#include "layouts.hpp"
#include "sheet.hpp"

namespace gavotte::sudoku {
namespace {

class Spreadsheet : public Layout {
public:
    Match read(std::string_view /*text*/, ReadContext& context, ParsedPuzzle& parsed) override {
        for (const char delimiter : {',', ';', '\t'}) {
            Sheet sheet(context.lines, delimiter);
            if (sheet.count(1) == 1) return read_sheet(sheet, context, parsed);
        }
        return Match::no;
    }

private:
    static Match read_sheet(Sheet& sheet, ReadContext& context, ParsedPuzzle& parsed) {
        sheet.crop();
        if (sheet.count(1) == 0) return Match::skipped;
        const std::size_t side = context.expected.side != 0 ? context.expected.side : sheet.side();
        if (is_margin(sheet, side, context, parsed)) {
            context.lines.skip(
                parsed.error.empty() ? 1 : sheet.lines_ahead(sheet.count(2 * side) - 1) + 1);
            return parsed.error.empty() ? Match::skipped : Match::puzzle;
        }
        parsed.format = Format::spaced;
        const std::vector<std::size_t> rows = sheet.rows_of_grid(side);
        Fields cells;
        std::vector<std::size_t> row_lines;
        for (const std::size_t row : rows) {
            Fields fields = sheet[row];
            while (fields.size() > side && fields.back().empty()) fields.pop_back();
            row_lines.push_back(context.lines.peek(sheet.lines_ahead(row))->number);
            if (fields.size() != side)
                fail(parsed, row_lines.back(),
                     wrong_count(concat("row ", row_lines.size()), fields.size(), "cell", side));
            cells.insert(cells.end(), fields.begin(), fields.end());
        }
        if (rows.size() < side)
            fail(parsed, parsed.line,
                 wrong_count("the grid that starts here", rows.size(), "row", side));
        if (parsed.error.empty()) read_cells(cells, row_lines, context.expected, parsed);
        context.lines.skip(sheet.lines_ahead(rows.back()) + 1);
        return Match::puzzle;
    }

    /// Whether a whole grid follows the first row, with or without spacers, and then no other.
    static bool fills_rows_below(Sheet& sheet, std::size_t side) {
        const std::size_t most = side + side / 3;
        std::size_t rows = sheet.count(most + 1), filled = 0;
        while (rows > side + 1 && sheet.is_empty(rows - 1)) --rows;
        for (std::size_t row = 1; row < rows; ++row) filled += sheet.is_empty(row) ? 0 : 1;
        return rows == side + 1 || (filled == side && rows == most &&
                                    sheet.is_empty(box_height(static_cast<int>(side), {}) + 1));
    }

    /// Whether the first row is the names or numbers of the columns, or an empty row that is not in
    /// the grid.
    static bool is_margin(Sheet& sheet, std::size_t side, const ReadContext& context,
                          ParsedPuzzle& parsed) {
        const auto is_name = [](std::string_view field) {
            return !field.empty() && is_letter(field[0]) && !is_blank(field);
        };
        if (side <= 9 && context.expected.symbols.empty() &&
            std::ranges::all_of(std::span(sheet[0]).first(std::min(side, sheet[0].size())),
                                is_name))
            return true;
        Fields filled = sheet[0];
        std::erase(filled, "");
        if (filled.size() == side && are_labels(filled) && fills_rows_below(sheet, side))
            return true;
        if (!sheet.is_empty(0)) return false;
        const std::size_t rows = sheet.count(2 * side);
        std::size_t last = rows;
        while (last > 0 && sheet.is_empty(last - 1)) --last;
        if (last == 0) return rows != side || context.last_format;
        if (sheet.rows_of_grid(side).back() >= side) return false;
        if (rows <= side || (rows == 2 * side && !sheet.is_empty(side) && !context.last_format))
            return false;
        if (last <= side)
            parsed.error =
                "there are empty rows above and below this grid, so its first row is not clear; "
                "delete those that are not part of it";
        return true;
    }
};

}  // namespace

std::unique_ptr<Layout> spreadsheet_layout() { return std::make_unique<Spreadsheet>(); }

}  // namespace gavotte::sudoku

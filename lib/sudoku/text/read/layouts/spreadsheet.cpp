// Rows whose cells are separated by commas, semicolons or tabs, and may be empty:   5,3,,,7,,,,
#include <support/concat.hpp>

#include "layouts.hpp"
#include "read/cells.hpp"

namespace gavotte::sudoku {
namespace {

bool is_empty(const Fields& fields) {
    return std::ranges::all_of(fields, &std::string_view::empty);
}

/// The fields of a line, or none if it is not such a row.
Fields row_of(const std::optional<Line>& line, char delimiter, bool is_first) {
    if (!line) return {};
    Fields fields = split_fields(line->text, delimiter);
    const auto is_word = [](std::string_view field) {
        return field.size() > 2 && !is_blank(field) && !look_like_digits(marks_of(field));
    };
    const auto words = std::ranges::count_if(fields, is_word);
    const auto filled = std::ssize(fields) - std::ranges::count(fields, "");
    const bool is_title = words > 0 && (is_first ? 3 : 1) * words >= filled;
    return fields.size() < 4 || is_title ? Fields() : fields;
}

/// Lines that are rows, from the next one on. They are looked at only when asked for.
class Sheet {
public:
    Sheet(Lines& lines, char delimiter) : lines_(lines), delimiter_(delimiter) {}

    /// How many rows there are, up to `most`.
    std::size_t count(std::size_t most) {
        while (rows_.size() < most) {
            Fields row = row_of(lines_.peek(rows_.size()), delimiter_, rows_.empty());
            if (row.empty()) break;
            row.erase(row.begin(), row.begin() + std::min(margin_, std::ssize(row) - 1));
            rows_.push_back(std::move(row));
        }
        return std::min(most, rows_.size());
    }

    /// Drops the first column if it numbers the rows, below an empty corner, as pandas writes it.
    void drop_labels() {
        const std::size_t width = rows_[0].size();
        if (!rows_[0][0].empty() || !is_ruler(std::span(rows_[0]).subspan(1)) ||
            count(width) < width)
            return;
        Fields labels;
        for (std::size_t row = 1; row < width; ++row) labels.push_back(rows_[row][0]);
        if (!is_ruler(labels)) return;
        lines_.skip();
        drop_columns(1);
    }

    /// Drops the empty columns before a 9×9 grid that does not start in the first.
    void drop_indent() {
        const std::ptrdiff_t extra = std::ssize(rows_[0]) - 9;
        if (extra < 1 || extra > 3 || count(14) < 9 || count(14) == 14) return;
        const auto fits = [&](const Fields& row) {
            const auto is_digit_cell = [](std::string_view cell) {
                return cell.empty() || (cell.size() == 1 && !is_letter(cell[0]));
            };
            return std::ssize(row) == extra + 9 && is_empty({row.begin(), row.begin() + extra}) &&
                   std::ranges::all_of(row, is_digit_cell);
        };
        const auto reaches_the_end = [](const Fields& row) { return !row.back().empty(); };
        if (std::ranges::all_of(rows_, fits) && std::ranges::any_of(rows_, reaches_the_end))
            drop_columns(extra);
    }

    const Fields& operator[](std::size_t row) const { return rows_[row]; }

    /// The side of the grid. Spreadsheets pad their rows, so there may be empty columns after it.
    std::size_t side() {
        std::size_t width = rows_[0].size();
        if (width != 9 && count(3) == 3 && rows_[1].size() == rows_[2].size())
            width = rows_[1].size();
        if (width == 9) return width;
        std::size_t height = count(width), used = 0;
        for (std::size_t row = 0; row < height; ++row)
            for (std::size_t column = 0; column < rows_[row].size(); ++column)
                if (!rows_[row][column].empty()) used = std::max(used, column + 1);
        if (width > 9 && used <= 9 && (used >= 7 || height == 9)) return 9;
        return height < width && used == height ? height
                                                : std::min<std::size_t>(width, largest_side);
    }

private:
    void drop_columns(std::ptrdiff_t columns) {
        margin_ = columns;
        rows_.clear();
        count(1);
    }

    Lines& lines_;
    char delimiter_;
    std::vector<Fields> rows_;
    std::ptrdiff_t margin_ = 0;
};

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
        sheet.drop_labels();
        if (sheet.count(1) == 0) return Match::skipped;
        sheet.drop_indent();
        const std::size_t side = context.expected.side != 0 ? context.expected.side : sheet.side();
        if (is_margin(sheet, side, context, parsed)) {
            context.lines.skip(parsed.error.empty() ? 1 : sheet.count(2 * side));
            return parsed.error.empty() ? Match::skipped : Match::puzzle;
        }
        parsed.format = Format::spaced;
        const std::size_t rows = sheet.count(side);
        Fields cells;
        std::vector<std::size_t> row_lines;
        for (std::size_t row = 0; row < rows; ++row) {
            Fields fields = sheet[row];
            while (fields.size() > side && fields.back().empty()) fields.pop_back();
            row_lines.push_back(context.lines.peek(row)->number);
            if (fields.size() != side)
                fail(parsed, row_lines.back(),
                     wrong_count(concat("row ", row + 1), fields.size(), "cell", side));
            cells.insert(cells.end(), fields.begin(), fields.end());
        }
        if (rows < side)
            fail(parsed, parsed.line, wrong_count("the grid that starts here", rows, "row", side));
        if (parsed.error.empty()) read_cells(cells, row_lines, context.expected, parsed);
        context.lines.skip(rows);
        return Match::puzzle;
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
        if (is_ruler(sheet[0]) && sheet.count(side + 2) == side + 1) return true;
        if (!is_empty(sheet[0])) return false;
        const std::size_t rows = sheet.count(2 * side);
        std::size_t last = rows;
        while (last > 0 && is_empty(sheet[last - 1])) --last;
        if (last == 0) return rows != side || context.last_format;
        if (rows <= side || (rows == 2 * side && !is_empty(sheet[side]) && !context.last_format))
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

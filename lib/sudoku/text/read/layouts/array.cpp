// An array as a program or a judge writes it:   Input: board = [["5","3",".", ...], ...]
#include <support/concat.hpp>

#include "layouts.hpp"
#include "read/line_of_cells.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::size_t most_lines = 2000, deepest_array = 16;

bool is_opener(char mark) { return mark == '[' || mark == '{'; }
bool is_closer(char mark) { return mark == ']' || mark == '}'; }

std::string_view without_comment(std::string_view text) {
    return trim(text.substr(0, std::min(text.find('#'), text.find("//"))));
}

/// Takes the next bracket, comma or value off the front. It is empty at the end.
std::string_view pop_token(std::string_view& text) {
    for (text = trim(text); text.starts_with("/*"); text = trim(text))
        text.remove_prefix(std::min(text.find("*/", 2), text.size() - 2) + 2);
    std::size_t size = text.find_first_of("[]{},\"' \t");
    if (size == 0 && (text[0] == '"' || text[0] == '\''))
        size = std::min(text.find(text[0], 1), text.size() - 1) + 1;
    const std::string_view token = text.substr(0, std::max<std::size_t>(size, 1));
    text.remove_prefix(token.size());
    return token;
}

std::string_view unquoted(std::string_view token) {
    const bool quoted =
        token.size() >= 2 && token.front() == token.back() && (token[0] == '"' || token[0] == '\'');
    return quoted ? trim(token.substr(1, token.size() - 2)) : token;
}

bool is_cell_or_row(std::string_view token) {
    const std::string_view value = unquoted(token);
    if (is_blank(value) || (value.size() == 1 && is_letter(value[0]) && value != token))
        return true;
    return value.size() <= largest_side && look_like_digits(marks_of(value));
}

/// Whether a bracket on the next line opens a list of cells. `[9]` and `[Easy]` do not.
bool opens_array(Lines& lines) {
    std::size_t depth = 0, values = 0;
    for (std::size_t ahead = 0;
         ahead <= deepest_array && (ahead == 0 || depth > 0) && lines.peek(ahead); ++ahead) {
        std::string_view text = without_comment(lines.peek(ahead)->text);
        for (auto token = pop_token(text); !token.empty(); token = pop_token(text)) {
            if (token == ",") continue;
            const bool opens = is_opener(token[0]) && values == 0;
            const bool is_value = depth > 0 && is_cell_or_row(token);
            values = is_value ? values + 1 : 0;
            depth = opens ? depth + 1 : is_value ? depth : 0;
            if (depth > deepest_array)
                throw InputError(lines.peek(ahead)->number,
                                 concat("arrays nest more than ", deepest_array, " deep"));
            if (values == 3) return true;
        }
    }
    return false;
}

/// Collects the innermost lists of an array, until the list that holds them closes.
class Rows {
public:
    Rows(Lines& lines, ParsedPuzzle& parsed) : record_(parsed) {
        while (lines_used < most_lines && !is_closed_ && lines.peek(lines_used)) {
            const Line line = *lines.peek(lines_used);
            std::string_view text = without_comment(line.text);
            // Another array starts, or rows that had no brackets around them have ended.
            if (!rows.empty() &&
                (text.find("[[") != std::string::npos || (depth_ == 0 && !text.starts_with('['))))
                break;
            ++lines_used;
            for (auto token = pop_token(text); !token.empty(); token = pop_token(text))
                take(token, line.number);
        }
        if (!is_closed_ && depth_ > 0)
            fail(parsed, parsed.line, "the array that starts here has no closing ]");
    }

    std::vector<Fields> rows;
    std::vector<std::size_t> row_lines;
    std::size_t lines_used = 0;

private:
    void take(std::string_view token, std::size_t line) {
        if (is_opener(token[0])) {
            if (row_.size() > 1 && !rows.empty() && !is_closed_)
                fail(record_, line, concat("row ", rows.size() + 1, " has no closing ]"));
            else
                ++depth_;
            is_innermost_ = true;
            row_.clear();
        } else if (is_closer(token[0]) && depth_ > 0) {
            if (row_.size() > 1) end_row(line);
            is_closed_ |= --depth_ + 2 == row_depth_;
            is_innermost_ = false;
            row_.clear();
        } else if (is_innermost_ && token != ",") {
            row_.push_back(unquoted(token));
        }
    }

    void end_row(std::size_t line) {
        if (is_closed_)
            return fail(record_, line, "a second array starts on this line; give each its own");
        if (rows.empty()) row_depth_ = depth_;
        rows.push_back(row_);
        row_lines.push_back(line);
        const bool is_whole =
            row_.size() > largest_side || (row_[0].size() == row_.size() && row_.size() > 3);
        is_closed_ = (rows.size() == 1 && is_whole) || (depth_ == 1 && rows.size() == row_.size());
    }

    ParsedPuzzle& record_;
    Fields row_;
    std::size_t depth_ = 0, row_depth_ = 0;
    bool is_innermost_ = false, is_closed_ = false;
};

class Array : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        if (std::ranges::none_of(text, is_opener) || !opens_array(context.lines)) return Match::no;
        parsed.format = Format::leetcode;
        const Rows array(context.lines, parsed);
        if (parsed.error.empty() && array.rows.size() == 1)
            read_flat(array.rows[0], context.expected, parsed);
        else if (parsed.error.empty())
            read_rows(array, context.expected, parsed);
        context.lines.skip(array.lines_used);
        return Match::puzzle;
    }

private:
    /// A list of all the cells, or of rows that are strings.
    static void read_flat(const Fields& values, const Expected& expected, ParsedPuzzle& parsed) {
        if (values[0].size() != values.size()) return read_line_of_cells(values, expected, parsed);
        Fields cells;
        for (std::size_t row = 0; row < values.size(); ++row) {
            const Fields marks = marks_of(values[row]);
            if (marks.size() != values.size())
                return fail(
                    parsed, parsed.line,
                    wrong_count(concat("row ", row + 1), marks.size(), "cell", values.size()));
            cells.insert(cells.end(), marks.begin(), marks.end());
        }
        read_line_of_cells(cells, expected, parsed);
    }

    static void read_rows(const Rows& array, const Expected& expected, ParsedPuzzle& parsed) {
        const std::vector<Fields>& rows = array.rows;
        std::size_t side = expected.side;
        if (side == 0)
            side =
                rows.size() > 1 && rows[0].size() == rows[1].size() ? rows[0].size() : rows.size();
        if (side == 0 || side > largest_side) side = 9;
        Fields cells;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rows[row].size() != side)
                fail(parsed, array.row_lines[row],
                     wrong_count(concat("row ", row + 1), rows[row].size(), "cell", side));
            cells.insert(cells.end(), rows[row].begin(), rows[row].end());
        }
        if (rows.size() != side)
            fail(parsed, parsed.line, wrong_count("the array", rows.size(), "row", side));
        if (parsed.error.empty()) read_cells(cells, array.row_lines, expected, parsed);
    }
};

}  // namespace

std::unique_ptr<Layout> array_layout() { return std::make_unique<Array>(); }

}  // namespace gavotte::sudoku

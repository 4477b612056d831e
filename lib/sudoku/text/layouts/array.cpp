// An array of nine arrays, on one line or several:   Input: board = [["5","3",".", ...], ...]
#include <support/concat.hpp>

#include "cells.hpp"
#include "layouts.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::size_t side = 9;
constexpr std::size_t most_lines = 200;

bool opens_array(std::string_view text) {
    const std::size_t bracket = text.find('[');
    if (bracket == std::string_view::npos) return false;
    const std::string_view after = trim(text.substr(bracket + 1));
    return after.empty() || after.starts_with('[');
}

std::string_view unquoted(std::string_view field) {
    field = trim(field);
    const bool quoted = field.size() >= 2 && field.front() == field.back() &&
                        (field.front() == '"' || field.front() == '\'');
    return quoted ? field.substr(1, field.size() - 2) : field;
}

std::vector<std::string_view> fields_of(std::string_view row) {
    std::vector<std::string_view> fields;
    while (!trim(row).empty()) {
        const std::size_t comma = std::min(row.find(','), row.size());
        fields.push_back(unquoted(row.substr(0, comma)));
        row.remove_prefix(std::min(comma + 1, row.size()));
    }
    return fields;
}

/// Takes an array one character at a time, and keeps the first thing that is wrong with it.
class ArrayReader {
public:
    explicit ArrayReader(Record& record) : record_(record) {}

    bool closed() const { return closed_; }

    void take(char c, std::size_t line) {
        if (closed_) {
            if (c == '[' && record_.error.empty())
                record_.error = "a second array starts on this line; give each its own";
        } else if (c == '[') {
            if (depth_ == 2 && trim(row_).empty())
                throw InputError(line, "arrays nest more than two deep");
            if (depth_ == 2 && record_.error.empty()) {
                record_.error = concat("row ", rows_ + 1, " has no closing ]");
                record_.line = line;
            }
            depth_ = std::min(depth_ + 1, 2);
            row_.clear();
        } else if (c == ']' && depth_ > 0) {
            closed_ = --depth_ == 0;
            if (!closed_) end_row(line);
        } else if (depth_ == 2) {
            row_ += c;
        }
    }

    void finish() {
        if (!record_.error.empty()) return;
        if (!closed_)
            record_.error = "the array that starts here has no closing ]";
        else if (rows_ != side)
            record_.error = concat("the array has ", counted(rows_, "row"), ", but needs 9");
    }

private:
    void end_row(std::size_t line) {
        if (++rows_ > side || !record_.error.empty()) return;
        record_.error =
            read_cells(fields_of(row_), record_.grid.cells().subspan((rows_ - 1) * side, side),
                       concat("row ", rows_));
        if (!record_.error.empty()) record_.line = line;
    }

    Record& record_;
    std::string row_;
    std::size_t rows_ = 0;
    int depth_ = 0;
    bool closed_ = false;
};

}  // namespace

bool read_leetcode(Lines& lines, Record& record) {
    if (!opens_array(lines.peek()->text)) return false;
    record.format = Format::leetcode;
    ArrayReader array(record);
    for (std::size_t n = 0; n < most_lines && !array.closed(); ++n, lines.skip()) {
        const std::optional<Line> line = lines.peek();
        const bool next_array = n > 0 && line && line->text.find("[[") != std::string_view::npos;
        if (!line || next_array) break;
        for (const char c : line->text) array.take(c, line->number);
    }
    array.finish();
    return true;
}

}  // namespace gavotte::sudoku

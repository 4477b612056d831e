#include "grids.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>

#include "read/context.hpp"
#include "read/line_of_cells.hpp"
#include "rule_keys.hpp"

namespace gavotte::sudoku {
namespace {

const Value* member(const Value& record, std::string_view keys) {
    const auto found = std::ranges::find_if(
        record.parts, [&](const Value& part) { return is_among(part.key, keys); });
    return found == record.parts.end() ? nullptr : &*found;
}

/// The same, but the key may also start with "is".
const Value* flag_in(const Value& record, std::string_view keys) {
    const auto found = std::ranges::find_if(record.parts, [&](const Value& part) {
        return is_among(part.key, keys) ||
               (part.key.starts_with("IS") && is_among(part.key.substr(2), keys));
    });
    return found == record.parts.end() ? nullptr : &*found;
}

const Value* digit_in(const Value& cell) { return member(cell, "value val v digit number num"); }

bool is_short(const Value& atom) {
    return atom.is_atom() && (trim(atom.text).size() <= 3 || is_blank(atom.text) ||
                              without_point(atom.text).size() <= 2);
}

/// An atom, an object, `{}`, or an atom in brackets as in `Some(5)`.
bool is_cell(const Value& value) {
    if (value.is_atom() || value.is_record) return is_short(value) || is_cell_object(value);
    return value.parts.empty() || (value.parts.size() == 1 && is_short(value.parts[0]));
}

/// Whether it is a list of cells, though a few may be damaged.
bool holds_cells(const Value& list) {
    const auto is_name = [](const Value& part) { return part.is_atom() && !is_cell(part); };
    const auto cells = std::ranges::count_if(list.parts, is_cell),
               names = std::ranges::count_if(list.parts, is_name);
    return !list.is_record && cells > 1 && cells + names == std::ssize(list.parts) &&
           2 * names < cells;
}

/// Gathers the cells of a grid.
class CellList {
public:
    void add(const Value& cell) {
        const Value* digit = cell.is_atom()       ? &cell
                             : cell.is_record     ? digit_in(cell)
                             : cell.parts.empty() ? nullptr
                                                  : cell.parts.data();
        fields_.push_back(digit != nullptr ? trim(digit->text) : "");
        if (cell.is_record) look_at(cell);
    }
    void add(std::string_view field) { fields_.push_back(field); }
    std::size_t size() const { return fields_.size(); }

    /// If objects mark the givens, the other digits are a player's own.
    Fields finish(ParsedPuzzle& parsed) {
        const std::size_t side = side_for(fields_.size());
        for (const auto& [place, row] : rows_)
            if (side == 0 || !row || !rows_[0].second ||
                *row - *rows_[0].second != static_cast<int>(place / side))
                error_ =
                    "the cells are objects that name their places, which are read only if all are "
                    "there, row by row";
        if (!error_.empty()) fail(parsed, parsed.line, error_);
        if (givens_.empty()) return fields_;
        Fields only_givens(fields_.size());
        for (const std::size_t place : givens_) only_givens[place] = fields_[place];
        return only_givens;
    }

private:
    void look_at(const Value& cell) {
        const Value* const given = flag_in(
            cell, "given fixed readonly locked clue initial original prefilled preset immutable");
        const Value* const editable = flag_in(cell, "editable modifiable mutable userinput");
        if ((given != nullptr && is_on(*given)) || (editable != nullptr && !is_on(*editable)))
            givens_.push_back(size() - 1);
        if (const Value* const row = member(cell, "row r y i"))
            rows_.emplace_back(size() - 1, to_number<int>(row->text));
        for (const Value& part : cell.parts)
            if (states_rule(part))
                error_ = concat("the cells are objects with ", in_quotes(part.key_as_written),
                                ", which is not read");
    }

    Fields fields_;
    std::vector<std::size_t> givens_;
    std::vector<std::pair<std::size_t, std::optional<int>>> rows_;  // that cells name, by place
    std::string error_;
};

/// The cells of a row that is a string: "530070000", "5 3 0 ..." or "5,3,,...".
Fields cells_of(std::string_view row, std::size_t side) {
    if (row.find(',') != std::string_view::npos) return split_fields(row, ',');
    Fields words = split_at(row, " |"), marks = marks_of(row);
    if (words.size() == side || marks.size() == side) return words.size() == side ? words : marks;
    std::erase_if(marks, [](std::string_view mark) { return mark == " " || mark == "|"; });
    return marks;
}

/// The number of its cells, or 0 if it is no row.
std::size_t width_of(const Value& row, std::size_t side) {
    if (!row.is_atom()) return holds_cells(row) ? row.parts.size() : 0;
    if (!row.is_quoted && !std::ranges::all_of(row.text, is_digit)) return 0;
    if (row.text.size() < 3 || row.text.size() > 4 * largest_side) return 0;
    const Fields cells = cells_of(row.text, side);
    return look_like_digits(cells) || (cells.size() == side && look_like_letters(cells) &&
                                       (side > 9 || row.text.find('.') != std::string::npos))
               ? cells.size()
               : 0;
}

/// The side, if the parts are meant as rows. A list of small puzzles is told by its length.
std::size_t side_of_rows(const Value& list) {
    const std::size_t count = list.parts.size();
    if (count < (list.is_record ? 4 : 2) || count > 2 * largest_side) return 0;
    std::vector<std::size_t> widths;
    for (const Value& row : list.parts) widths.push_back(width_of(row, count));
    std::ranges::sort(widths);
    // A few rows may be damaged, so the median decides, and a quarter may be no rows at all.
    const std::size_t width = widths[count / 2];
    if (widths[count / 4] == 0 || width > largest_side) return 0;
    if (width == count && widths[0] > 0) return width;
    const bool is_near = width + 2 >= count && width <= count + 2;
    const bool is_plausible =
        !list.is_record && !list.parts[0].is_atom() && side_for(width) < 4 && count <= 2 * width;
    return width >= 4 && count >= 3 && (is_near || is_plausible) ? width : 0;
}

void read_rows(const Value& list, std::size_t side, const Expected& expected,
               ParsedPuzzle& parsed) {
    if (expected.side != 0) side = expected.side;
    CellList cells;
    std::vector<std::size_t> row_lines;
    for (const Value& row : list.parts) {
        const std::size_t before = cells.size();
        for (const Value& cell : row.parts) cells.add(cell);
        if (row.is_atom())
            for (const std::string_view cell : cells_of(row.text, side)) cells.add(cell);
        row_lines.push_back(row.line);
        if (cells.size() - before != side)
            fail(
                parsed, row.line,
                wrong_count(concat("row ", row_lines.size()), cells.size() - before, "cell", side));
        else if (!row.is_atom() && !holds_cells(row))
            fail(parsed, row.line,
                 concat("row ", row_lines.size(), " holds values that are not cells"));
    }
    if (list.parts.size() != side)
        fail(parsed, parsed.line, wrong_count("the array", list.parts.size(), "row", side));
    const Fields fields = cells.finish(parsed);
    if (parsed.error.empty()) read_cells(fields, row_lines, expected, parsed);
}

std::optional<ParsedPuzzle> grid_in_string(const Value& string, const Expected& expected) {
    const std::string_view text = string.text;
    if (text.size() < smallest_grid ||
        (expected.is_embedded && text.find_first_of("[{(") != std::string_view::npos))
        return std::nullopt;
    const auto is_cell_mark = [](char mark) {
        return is_digit(mark) || is_blank(mark) || mark == ',';
    };
    const auto marks = static_cast<std::size_t>(std::ranges::count_if(text, is_cell_mark) -
                                                std::ranges::count(text, ' '));
    if (marks < smallest_grid / 2 && side_for(text.size()) == 0) return std::nullopt;
    std::vector<ParsedPuzzle> found = read_embedded(text, string.line, expected);
    const auto is_sound = [](const ParsedPuzzle& puzzle) { return puzzle.error.empty(); };
    if (found.size() > 1 && std::ranges::any_of(found, is_sound))
        found[0].error = "the string holds several grids; give each a string of its own";
    else if (found.empty() ||
             (!is_sound(found[0]) && (marks <= longest_other || 2 * marks < text.size())))
        return std::nullopt;
    return std::move(found[0]);
}

}  // namespace

bool is_cell_object(const Value& value) {
    if (!value.is_record) return false;
    const Value* const digit = digit_in(value);
    const auto is_small = [](const Value& part) {
        return part.text.size() < 16 && part.parts.size() <= largest_side &&
               std::ranges::all_of(part.parts, &Value::is_atom);
    };
    return std::ranges::all_of(value.parts, is_small) &&
           (digit != nullptr ? is_short(*digit)
                             : member(value, "candidates notes pencilmarks") != nullptr);
}

std::optional<ParsedPuzzle> grid_in(const Value& value, const Expected& expected) {
    if (value.is_atom()) return grid_in_string(value, expected);
    if (value.is_partial) return std::nullopt;
    ParsedPuzzle parsed;
    parsed.line = value.line;
    parsed.format = Format::leetcode;
    if (const std::size_t side = side_of_rows(value); side != 0) {
        read_rows(value, side, expected, parsed);
        return parsed;
    }
    if (!holds_cells(value)) return std::nullopt;
    const std::size_t count = value.parts.size();
    const bool has_objects = std::ranges::any_of(value.parts, &Value::is_record);
    if (count < (has_objects ? 4 : smallest_grid)) return std::nullopt;
    CellList cells;
    for (const Value& cell : value.parts) cells.add(cell);
    if (value.bracket == '(') parsed.format = Format::line;
    const Fields fields = cells.finish(parsed);
    if (parsed.error.empty()) read_line_of_cells(fields, expected, parsed);
    if (!parsed.error.empty() && count <= longest_other && !has_objects) return std::nullopt;
    return parsed;
}

}  // namespace gavotte::sudoku

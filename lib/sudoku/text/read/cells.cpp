#include "cells.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>

#include <cmath>

#include "alphabet.hpp"

namespace gavotte::sudoku {
namespace {

/// Spreadsheets and NumPy may write 5 as "5.0" or "5.".
std::string_view without_point(std::string_view field) {
    if (field.size() < 2 || !is_digit(field[0])) return field;
    const std::size_t point = field.find('.');
    const bool whole =
        field.ends_with(".0") ? point + 2 == field.size() : point + 1 == field.size();
    return whole ? field.substr(0, point) : field;
}

/// The digit, 0 for a blank, or nothing.
std::optional<int> digit_of(std::string_view field, std::string_view symbols, int side) {
    if (field.size() == 1 && !symbols.empty()) {
        const auto found = std::ranges::find(symbols, to_upper(field[0]), to_upper);
        if (found != symbols.end()) return found - symbols.begin() + 1;
    }
    if (is_blank(field)) return 0;
    const std::optional<int> number = symbols.empty() ? to_number<int>(field) : std::nullopt;
    return number > 0 && number <= side ? number : std::nullopt;
}

/// What a player has written in a cell: an entry such as "u4", which may be wrong and so is no
/// given, or pencil marks. Returns the digits that the cell may hold, or none if it is neither.
DigitSet noted_digits(std::string_view field, std::string_view symbols, int side) {
    if (field.size() < 2 || symbols.empty()) return 0;
    if (field.size() == 2 && to_upper(field[0]) == 'U' &&
        digit_of(field.substr(1), symbols, side) > 0)
        return only(side + 1) - 1;
    DigitSet digits = 0;
    for (std::size_t i = 0; i < field.size(); ++i) {
        const int digit = digit_of(field.substr(i, 1), symbols, side).value_or(0);
        if (digit == 0 || (digits & only(digit)) != 0) return 0;
        digits |= only(digit);
    }
    return digits;
}

std::string advice(std::string_view symbols, int side) {
    if (symbols.empty() || symbols == usual_symbols(std::min(side, 9)))
        return concat("use 1 to ", side, ", and 0 or . for a blank");
    return concat("use ", symbols, ", and . for a blank, or give --symbols");
}

}  // namespace

bool is_blank(std::string_view field) {
    constexpr std::array<std::string_view, 7> words{"-1", "·", "•", "□", "None", "null", "nil"};
    const auto is_first = [&](char mark) { return mark == field[0]; };
    return field.empty() || (is_blank(field[0]) && std::ranges::all_of(field, is_first)) ||
           (field.size() > 1 && std::ranges::find(words, field) != words.end());
}

bool look_like_digits(const Fields& marks) {
    const auto fits = [](std::string_view mark) { return is_blank(mark) || is_digit(mark[0]); };
    return 3 * std::ranges::count_if(marks, fits) > 2 * std::ssize(marks);
}

bool look_like_letters(const Fields& marks) {
    std::size_t upper = 0, lower = 0, slips = 0;
    for (const std::string_view mark : marks)
        if (!is_blank(mark) && !is_digit(mark[0]))
            ++(!is_letter(mark[0]) ? slips : to_upper(mark[0]) == mark[0] ? upper : lower);
    return !marks.empty() && (upper == 0 || lower == 0) && slips <= marks.size() / 12;
}

bool is_ruler(std::span<const std::string_view> fields) {
    const int first = !fields.empty() && fields[0] == "0" ? 0 : 1;
    for (int i = 0; i < std::ssize(fields); ++i)
        if (to_number<int>(fields[i]) != first + i) return false;
    return !fields.empty();
}

Fields marks_of(std::string_view text) {
    Fields marks;
    marks.reserve(text.size());
    for (; !text.empty(); text.remove_prefix(marks.back().size()))
        marks.push_back(first_character(text));
    return marks;
}

int side_for(std::size_t cells) {
    const auto side = static_cast<std::size_t>(std::sqrt(cells));
    return side * side == cells && side <= largest_side ? static_cast<int>(side) : 0;
}

void read_cells(const Fields& fields, std::span<const std::size_t> row_lines,
                const Expected& expected, ParsedPuzzle& parsed) {
    const int side = side_for(fields.size());
    parsed.grid = Grid(side);
    Fields cells = fields;
    std::ranges::transform(cells, cells.begin(), without_point);
    const std::optional<std::string_view> symbols =
        expected.symbols.empty() ? alphabet_of(cells, parsed.format) : expected.symbols;
    if (!symbols)
        return fail(
            parsed, parsed.line,
            "the givens do not tell which symbols this grid uses; name them with --symbols, "
            "such as 123456789ABCDEFG, 0123456789ABCDEF or ABCDEFGHIJKLMNOP");
    if (*symbols != usual_symbols(side)) parsed.edit_extras().symbols = *symbols;

    // Among many blanks, "12" is a slip and not a pair of pencil marks.
    const auto is_long = [](std::string_view cell) { return cell.size() > 1 && !is_blank(cell); };
    const auto is_open = [](std::string_view cell) { return is_blank(cell); };
    const bool has_notes =
        std::ranges::count_if(cells, is_long) > std::ranges::count_if(cells, is_open);
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = cell / side, column = cell % side;
        if (const std::optional<int> digit = digit_of(cells[cell], *symbols, side)) {
            parsed.grid(row, column) = *digit;
            continue;
        }
        const bool is_entry = to_upper(cells[cell][0]) == 'U';
        const DigitSet digits =
            has_notes || is_entry ? noted_digits(cells[cell], *symbols, side) : 0;
        if (digits == 0)
            return fail(parsed, row_lines.empty() ? parsed.line : row_lines[row],
                        concat("cell ",
                               row_lines.empty() ? concat(cell + 1, " of the line")
                                                 : concat(column + 1, " of row ", row + 1),
                               " is ", in_quotes(fields[cell]), "; ", advice(*symbols, side)));
        for (int digit = 1; digit <= side; ++digit)
            if ((digits & only(digit)) == 0) parsed.grid.strike_out(row, column, digit);
    }
}

void fail(ParsedPuzzle& parsed, std::size_t line, std::string cause) {
    if (!parsed.error.empty()) return;
    parsed.line = line;
    parsed.error = std::move(cause);
}

std::string wrong_count(std::string_view what, std::size_t count, std::string_view noun,
                        std::size_t needed) {
    return concat(what, " has ", counted(count, noun), ", but needs ", needed);
}

}  // namespace gavotte::sudoku

#include "cells.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/spreadsheet.hpp>

#include <cmath>

#include "alphabet.hpp"

namespace gavotte::sudoku {
namespace {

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
    constexpr auto words =
        std::to_array<std::string_view>({"-1", "·", "•", "□", "None", "null", "nil", "Nothing",
                                         "nan", "NaN", "np.nan", "undefined"});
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

std::string_view without_point(std::string_view field) {
    if (field.size() < 2) return field;
    static const std::vector<std::string> numerals = [] {
        std::vector<std::string> all;
        for (int number = 0; number <= largest_side; ++number) all.push_back(concat(number));
        return all;
    }();
    if (field.starts_with("-1.") && whole_number_in(field.substr(1)) == 1) return "-1";
    const std::optional<int> number = whole_number_in(field);
    return number && *number <= largest_side ? numerals[*number] : field;
}

bool is_rounded_puzzle(std::string_view field) {
    const std::size_t sign = field.find('+');
    return sign > 1 && sign < field.size() && to_upper(field[sign - 1]) == 'E' &&
           is_digit(field[0]) && to_number<int>(field.substr(sign + 1)) >= 15;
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

std::string why_no_puzzle(std::string_view text) {
    if (is_rounded_puzzle(text))
        return concat("a spreadsheet has turned the puzzle into the number ", in_quotes(text),
                      ", and lost its digits; import the column as text");
    if (starts_with_cell_error(text))
        return concat("a spreadsheet has put the error ", in_quotes(text),
                      " in the puzzle's place");
    return in_quotes(text) + " is not a puzzle; give 81 cells on a line, or 9 rows of 9";
}

std::string wrong_count(std::string_view what, std::size_t count, std::string_view noun,
                        std::size_t needed) {
    return concat(what, " has ", counted(count, noun), ", but needs ", needed);
}

}  // namespace gavotte::sudoku

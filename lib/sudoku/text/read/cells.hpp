// What the layouts have in common: the fields that stand for cells.
#pragma once

#include <sudoku_text/reader.hpp>
#include <support/text.hpp>

namespace gavotte::sudoku {

using Fields = std::vector<std::string_view>;

/// In cells. A run of up to `longest_other` that is no sound grid may be something else, such as a
/// row, a hash or a date. A longer one is a damaged puzzle.
constexpr std::size_t smallest_grid = 16, longest_other = 44;

/// Whether the character can stand for a blank, if it is not a symbol.
constexpr bool is_blank(char mark) {
    return mark == '.' || mark == '0' || mark == '-' || mark == '_' || mark == '*' || mark == 'x' ||
           mark == 'X' || mark == '?' || mark == ' ';
}
/// The same for a whole field, which may also be empty, "-1" or "None".
bool is_blank(std::string_view field);

/// Whether the marks are meant as digits and blanks, though they may hold a slip.
bool look_like_digits(const Fields& marks);
/// The same for a grid that also has letters. Unlike words, those are all in one case.
bool look_like_letters(const Fields& marks);

/// A whole number that is written as "5.0" or "5.000e+00" as just its digits, and any other field
/// as it is.
std::string_view without_point(std::string_view field);
/// Whether a spreadsheet has rounded a puzzle to a number, such as 5.3007E+80.
bool is_rounded_puzzle(std::string_view field);

/// Whether the text starts with sixteen digits and dots. Few layouts need to look at such a line,
/// and the others would slow big files.
inline bool starts_with_cells(std::string_view text) {
    return text.size() >= smallest_grid &&
           std::ranges::all_of(text.substr(0, smallest_grid),
                               [](char mark) { return is_digit(mark) || mark == '.'; });
}

/// The characters of a text.
Fields marks_of(std::string_view text);
/// The side of a grid with so many cells, or 0.
int side_for(std::size_t cells);

/// Reads a field for each cell of a grid, and works out their alphabet. `row_lines` has the line of
/// each row, unless the grid is all on one.
void read_cells(const Fields& fields, std::span<const std::size_t> row_lines,
                const Expected& expected, ParsedPuzzle& parsed);

/// Sets the puzzle's error, unless it has one.
void fail(ParsedPuzzle& parsed, std::size_t line, std::string cause);
/// The error for some text that stands in a puzzle's place.
std::string why_no_puzzle(std::string_view text);
/// "row 4 has 8 cells, but needs 9"
std::string wrong_count(std::string_view what, std::size_t count, std::string_view noun,
                        std::size_t needed);

}  // namespace gavotte::sudoku

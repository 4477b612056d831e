// What the layouts have in common: the fields that stand for cells.
#pragma once

#include <sudoku_text/reader.hpp>
#include <support/text.hpp>

namespace gavotte::sudoku {

using Fields = std::vector<std::string_view>;

/// Whether the character can stand for a blank, if it is not a symbol.
constexpr bool is_blank(char mark) {
    return std::string_view(".0-_*xX? ").find(mark) != std::string_view::npos;
}
/// The same for a whole field, which may also be empty, "-1" or "None".
bool is_blank(std::string_view field);

/// Whether the marks are meant as digits and blanks, though they may hold a slip.
bool look_like_digits(const Fields& marks);
/// The same for a grid that also has letters. Unlike words, those are all in one case.
bool look_like_letters(const Fields& marks);

/// Whether the fields are the numbers of columns or rows, from 0 or from 1.
bool is_ruler(std::span<const std::string_view> fields);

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
/// "row 4 has 8 cells, but needs 9"
std::string wrong_count(std::string_view what, std::size_t count, std::string_view noun,
                        std::size_t needed);

}  // namespace gavotte::sudoku

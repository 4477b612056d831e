// What the files of boards and of pieces have in common.
#pragma once

#include "drawing.hpp"

namespace gavotte::packing {

/// All the lines but comments, less the spaces at their ends. A rule of '=' counts as empty.
std::vector<TextLine> lines_without_comments(TextLines lines);

/// Layers that stand side by side, put one below another. They are parted by '|', or in a picture
/// of letters by two spaces. Other lines only lose the empty ones at both ends.
std::vector<TextLine> with_layers_stacked(TextLines lines, bool is_surely_solid = false);

/// The same for a picture of a known solid board. Spaces may be its free cells, so among cubes the
/// board's width tells where a layer ends.
std::vector<TextLine> with_layers_of_board_stacked(TextLines rows, const Board& board);

inline bool is_empty(const TextLine& line) { return line.text.empty(); }

/// Whether some line holds one of these.
bool any_holds(TextLines lines, std::string_view characters);

bool is_gap(std::string_view mark);

/// Throws InputError, for a mark that is neither a cell nor a gap.
[[noreturn]] void refuse_mark(const TextLine& line, std::string_view mark);

/// Whether the lines draw with so many letters that `pack` would have gone on to the digits. Then 0
/// is no gap.
bool has_zero_as_letter(TextLines lines);

/// Whether they look like a solution that `pack` has printed. Its rows may then spell words by
/// chance.
bool is_solved_board(TextLines lines);

/// Whether every other column is a space, as in "# # .".
bool is_spaced(TextLines lines);

/// The different characters of a line that would draw cells.
std::string marks_in(std::string_view text);
std::string marks_in(TextLines lines);

/// Whether the line holds a word such as "Board", which no picture does.
bool has_capitalised_word(std::string_view text);

/// The numbers of a line that holds nothing else, such as "6 10" or "6x10"; or none.
std::vector<int> sizes_in(std::string_view text);

/// The places of a row: a character each, a [name], or a field of a spreadsheet or an array.
std::vector<std::string_view> places_in(const TextLine& line);

/// Whether those sizes are the picture's numbers of rows and columns, in either order.
bool has_size(TextLines picture, std::span<const int> sizes);

/// The cells of a picture, where empty lines separate the layers.
Drawing drawing_of(TextLines lines);

}  // namespace gavotte::packing

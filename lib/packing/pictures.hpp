// What the files of boards and of pieces have in common.
#pragma once

#include <packing/read.hpp>

namespace gavotte::packing {

struct TextLine {
    std::string text;
    std::size_t number;
    /// Whether a comment with a number, such as "# 3" or "// piece 3", stood just above it.
    bool follows_number = false;
};
using TextLines = std::span<const TextLine>;

/// All the lines but comments, less the spaces at their ends. A rule of '=' counts as empty.
std::vector<TextLine> lines_without_comments(Lines& lines);

/// The different characters of a line that would draw cells.
std::string marks_in(std::string_view text);

/// Whether the line holds a word such as "Board", which no picture does.
bool has_capitalised_word(std::string_view text);

/// The numbers of a line that holds nothing else, such as "6 10" or "6x10"; or none.
std::vector<int> sizes_in(std::string_view text);

/// The places of a row: a character each, a [name], or a field of a spreadsheet or an array.
std::vector<std::string_view> places_of(const TextLine& line);

/// Whether those sizes are the picture's numbers of rows and columns, in either order.
bool has_size(TextLines picture, std::span<const int> sizes);

/// The cells of a picture, where empty lines separate the layers.
Board read_picture(TextLines lines);

}  // namespace gavotte::packing

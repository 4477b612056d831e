// What the files of boards and of pieces have in common.
#pragma once

#include <packing/read.hpp>

namespace gavotte::packing {

struct TextLine {
    std::string text;
    std::size_t number;
};

/// All the lines but comments, less the spaces at their ends.
std::vector<TextLine> lines_without_comments(Lines& lines);

/// The different characters of a line that would draw cells.
std::string marks_in(std::string_view text);

/// Whether the line holds a word such as "Board", which no picture does.
bool has_capitalised_word(std::string_view text);

/// The cells of a picture, where empty lines separate the layers.
Board read_picture(std::span<const TextLine> lines);

}  // namespace gavotte::packing

// A piece is drawn with one mark, unless its cells have colours or are triangles.
#pragma once

#include "pictures.hpp"

namespace gavotte::packing {

/// Empties a line such as "colours R G B", and gives its letters, in capitals.
std::string take_colour_line(std::vector<TextLine>& lines);

/// Whether pieces are drawn with B and W, for black and white.
bool is_chequered(TextLines lines);

/// The lines, with one mark in place of those colours, and one for both kinds of triangle.
std::vector<TextLine> with_one_mark(TextLines lines, std::string_view colours);

}  // namespace gavotte::packing

#pragma once

#include "pictures.hpp"

namespace gavotte::packing {

/// As drawing_of(), but it throws InputError at lines that would pass for a picture, but are meant
/// as something else: words, numbers or coordinates.
Drawing checked_drawing(TextLines lines);

/// The same check for coordinates alone.
void check_no_coordinates(TextLines lines);

/// The same for the names of months or days, which would otherwise pass for a title.
void check_no_calendar(const TextLine& line);

}  // namespace gavotte::packing

// How the first line of a file tells the formats of other programs.
#pragma once

#include <string_view>

namespace gavotte::text {

bool is_miniexact(std::string_view first_line);
/// Whether it is one or two numbers, as in the OR-Library and for dlx-cpp.
bool is_header_of_counts(std::string_view first_line);

}  // namespace gavotte::text

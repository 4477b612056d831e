#pragma once

#include <string_view>

namespace gavotte {

/// If a file that starts with these bytes is of a known kind that is not text, what it is and what
/// to do: "a ZIP archive...; unpack it". Otherwise nothing.
std::string_view describe_binary_file(std::string_view start);

}  // namespace gavotte

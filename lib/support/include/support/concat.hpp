#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace gavotte {

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }
void append(std::string& text, std::integral auto part) { text += std::to_string(part); }

/// Joins strings, characters and whole numbers into one string.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    (append(text, parts), ...);
    return text;
}

/// "1 row", "8 rows".
std::string counted(std::integral auto number, std::string_view noun) {
    return concat(number, ' ', noun, number == 1 ? "" : "s");
}

/// "a, b or c", if the last joint is " or ".
template <class Parts>
std::string listed(const Parts& parts, std::string_view last_joint) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i)
        text += concat(i == 0 ? "" : i + 1 < parts.size() ? ", " : last_joint, parts[i]);
    return text;
}

}  // namespace gavotte

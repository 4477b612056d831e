#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace gavotte {

/// A string, a character or a whole number, as a part of some text.
class TextPart {
public:
    TextPart(const char* text) : text_(text) {}
    TextPart(const std::string& text) : text_(text) {}
    TextPart(std::string_view text) : text_(text) {}
    TextPart(const char& character) : text_(&character, 1) {}
    TextPart(std::integral auto number)
        : number_(static_cast<std::uint64_t>(number)),
          kind_(std::is_signed_v<decltype(number)> ? Kind::signed_number : Kind::unsigned_number) {}

    void append_to(std::string& out) const;

private:
    enum class Kind { text, signed_number, unsigned_number };

    std::string_view text_;
    std::uint64_t number_ = 0;
    Kind kind_ = Kind::text;
};

inline void append(std::string& text, const TextPart& part) { part.append_to(text); }

/// It is out of line, to keep compile times short.
std::string join_parts(std::initializer_list<TextPart> parts);

/// Joins strings, characters and whole numbers into one string.
template <class... Parts>
std::string concat(const Parts&... parts) {
    return join_parts({parts...});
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

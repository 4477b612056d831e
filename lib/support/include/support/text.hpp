#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace gavotte {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr char to_upper(char c) { return is_small_letter(c) ? static_cast<char>(c - 32) : c; }
constexpr bool is_letter(char c) { return is_capital(to_upper(c)); }
constexpr bool is_alphanumeric(char c) { return is_digit(c) || is_letter(c); }

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

/// Takes the next run of visible characters off the front. It is empty at the end.
constexpr std::string_view pop_word(std::string_view& text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    std::size_t size = 0;
    while (size < text.size() && !is_space(text[size])) ++size;
    const std::string_view word = text.substr(0, size);
    text.remove_prefix(size);
    return word;
}

inline std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (auto word = pop_word(text); !word.empty(); word = pop_word(text)) words.push_back(word);
    return words;
}

/// Whether the texts differ only in the case of their letters.
constexpr bool is_same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, to_upper, to_upper);
}

/// Whether it is one of those words, in either case. They have spaces between them.
constexpr bool is_among(std::string_view word, std::string_view words) {
    for (auto other = pop_word(words); !other.empty(); other = pop_word(words))
        if (is_same_word(word, other)) return true;
    return false;
}

/// The runs of characters between separators. None is empty.
inline std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start) parts.push_back(text.substr(start, end - start));
    }
    return parts;
}

/// The fields of a line of CSV, less the spaces and quotes around them. Some may be empty.
inline std::vector<std::string_view> split_fields(std::string_view line, char delimiter) {
    std::vector<std::string_view> fields;
    bool quoted = false;
    for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
        if (at < line.size() && line[at] == '"') quoted = !quoted;
        if (at < line.size() && (quoted || line[at] != delimiter)) continue;
        std::string_view field = trim(line.substr(start, at - start));
        if (field.size() >= 2 && field.front() == field.back() &&
            (field[0] == '"' || field[0] == '\''))
            field = trim(field.substr(1, field.size() - 2));
        fields.push_back(field);
        start = at + 1;
    }
    return fields;
}

/// The number that the whole text spells, if it spells one that fits.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// It reads what std::from_chars would, in any locale. That is not called, since libc++ lacks it
/// for doubles.
template <>
std::optional<double> to_number<double>(std::string_view text);

/// The first character of some UTF-8 text, with all its bytes.
constexpr std::string_view first_character(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && size < 4 && (text[size] & 0xc0) == 0x80) ++size;
    return text.substr(0, size);
}

/// As many whole characters of some UTF-8 text as fit in so many bytes.
constexpr std::string_view characters_within(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80) --bytes;
    return text.substr(0, bytes);
}

}  // namespace gavotte

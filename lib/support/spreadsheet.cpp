#include <support/concat.hpp>
#include <support/spreadsheet.hpp>
#include <support/text.hpp>

#include <cmath>

namespace gavotte {

// Each language has its own names for the errors: #VALUE! is also #WERT! and #¡VALOR!.
bool starts_with_cell_error(std::string_view text) {
    if (!text.starts_with('#')) return false;
    const std::string_view word = text.substr(0, text.find_first_of(" \t,;\""));
    const bool is_shouted = word.size() > 3 && (word.ends_with('!') || word.ends_with('?')) &&
                            std::ranges::equal(word, word, {}, to_upper);
    return is_shouted || is_among(word, "#N/A #N/B #N/D #NV #GETTING_DATA");
}

std::optional<int> whole_number_in(std::string_view field) {
    if (field.size() < 2 || !is_digit(field[0])) return std::nullopt;
    if (field.find('.') == std::string_view::npos && field.find('+') == std::string_view::npos)
        return std::nullopt;
    const std::optional<double> number = to_number<double>(field);
    if (!number || *number > 1000 || std::trunc(*number) != *number) return std::nullopt;
    return static_cast<int>(*number);
}

std::size_t labels_at_start(std::span<const std::string_view> fields) {
    if (fields.empty()) return 0;
    const std::string_view first = fields[0];
    std::size_t at = first.find_last_of("01");
    if (at == std::string_view::npos) at = first.find_last_of("Aa");
    if (at == std::string_view::npos) return 0;
    const std::string_view before = first.substr(0, at), after = first.substr(at + 1);
    if (std::ranges::any_of(before, is_digit) || std::ranges::any_of(after, is_alphanumeric) ||
        before.find_first_of(".-_") == 0 || after.starts_with(".."))
        return 0;
    const auto is_label = [&](std::string_view field, int place) {
        if (is_digit(first[at])) return field == concat(before, first[at] - '0' + place, after);
        // The ninth row may be J, since I looks like 1.
        const char letter = static_cast<char>(first[at] + place);
        return field == concat(before, letter, after) ||
               (place == 8 && field == concat(before, static_cast<char>(letter + 1), after));
    };
    std::size_t count = 1;
    while (count < fields.size() && is_label(fields[count], static_cast<int>(count))) ++count;
    return count;
}

}  // namespace gavotte

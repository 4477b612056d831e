#include <support/concat.hpp>
#include <support/text.hpp>

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>

namespace gavotte {
namespace {

/// Takes the first character off, if it is one of these.
bool pop_one_of(std::string_view& text, std::string_view characters) {
    if (text.empty() || characters.find(text[0]) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
}

std::string_view pop_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

/// "nan", perhaps with a name in brackets.
bool spells_nan(std::string_view text) {
    if (!is_same_word(text.substr(0, 3), "nan")) return false;
    text.remove_prefix(3);
    if (text.empty()) return true;
    return text.starts_with('(') && text.ends_with(')') &&
           std::ranges::all_of(text.substr(1, text.size() - 2),
                               [](char c) { return is_alphanumeric(c) || c == '_'; });
}

/// The power of ten that the whole text spells, such as "e-3". No text is 0.
std::optional<std::int64_t> to_exponent(std::string_view text) {
    if (text.empty()) return 0;
    if (!pop_one_of(text, "eE")) return std::nullopt;
    const bool is_negative = text.starts_with('-');
    pop_one_of(text, "+-");
    const std::string_view digits = pop_digits(text);
    if (digits.empty() || !text.empty()) return std::nullopt;
    // One that does not fit is far beyond the range of a double, whatever its value.
    const std::int64_t size = to_number<std::int32_t>(digits).value_or(INT32_MAX);
    return is_negative ? -size : size;
}

std::optional<double> to_magnitude(std::string_view text) {
    if (is_among(text, "inf infinity")) return std::numeric_limits<double>::infinity();
    if (spells_nan(text)) return std::numeric_limits<double>::quiet_NaN();
    const std::string_view whole = pop_digits(text);
    const std::string_view fraction = pop_one_of(text, ".") ? pop_digits(text) : "";
    const std::string digits = concat(whole, fraction);
    const std::optional<std::int64_t> exponent = to_exponent(text);
    if (digits.empty() || !exponent) return std::nullopt;

    // The locale decides what std::strtod takes for a decimal point, so it is given none.
    const double number =
        std::strtod(concat(digits, 'e', *exponent - std::ssize(fraction)).c_str(), nullptr);
    const bool underflows = number == 0 && digits.find_first_not_of('0') != std::string::npos;
    if (underflows || std::isinf(number)) return std::nullopt;
    return number;
}

}  // namespace

template <>
std::optional<double> to_number<double>(std::string_view text) {
    const bool is_negative = pop_one_of(text, "-");
    const std::optional<double> magnitude = to_magnitude(text);
    if (magnitude && is_negative) return -*magnitude;
    return magnitude;
}

}  // namespace gavotte

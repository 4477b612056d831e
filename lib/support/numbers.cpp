#include <support/concat.hpp>
#include <support/numbers.hpp>

#include <array>
#include <charconv>

namespace gavotte {

std::string with_digits(double number, int digits) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number,
                                       std::chars_format::general, digits)
                             .ptr};
}

std::string duration_text(double seconds) {
    constexpr std::array<std::pair<double, std::string_view>, 4> units{
        {{31'557'600, " years"}, {86'400, " days"}, {3600, " h"}, {60, " min"}}};
    for (const auto& [size, name] : units)
        if (seconds >= 2 * size) return concat(three_digits(seconds / size), name);
    return seconds < 0.9995 ? three_digits(1000 * seconds) + " ms" : three_digits(seconds) + " s";
}

std::string rounded_text(double number) {
    constexpr std::array<std::pair<double, char>, 3> units{{{1e9, 'G'}, {1e6, 'M'}, {1e3, 'k'}}};
    for (const auto& [size, name] : units)
        if (number >= 0.9995 * size && number < 999.5 * size)
            return three_digits(number / size) + name;
    return three_digits(number);
}

}  // namespace gavotte

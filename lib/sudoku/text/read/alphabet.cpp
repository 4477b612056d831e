#include "alphabet.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view as_numbers;

struct Census {
    explicit Census(const Fields& cells) {
        for (const std::string_view cell : cells) {
            if (cell == "0") {
                ++zeros;
            } else if (is_blank(cell)) {
                has_other_blanks = true;
            } else if (cell.size() > 1) {
                ++(to_number<int>(cell) <= largest_side ? long_numbers : groups);
            } else if (is_digit(cell[0])) {
                has_digits = true;
            } else if (is_letter(cell[0])) {
                last_letter = std::max(last_letter, to_upper(cell[0]));
                ++lettered;
            }
        }
    }

    int zeros = 0, long_numbers = 0, groups = 0, lettered = 0;
    bool has_other_blanks = false, has_digits = false;
    char last_letter = 0;  // but for X, which may be a blank
};

}  // namespace

std::optional<std::string_view> alphabet_of(const Fields& cells, Format format) {
    const int side = side_for(cells.size());
    const Census seen(cells);
    const std::string_view from_one = usual_symbols(side);
    const bool letters_only = seen.lettered > 0 && !seen.has_digits && side <= std::ssize(capitals);
    if (side <= 9) return letters_only && seen.lettered > 1 ? capitals.substr(0, side) : from_one;

    if (seen.long_numbers > seen.lettered + seen.groups) return as_numbers;
    if (letters_only && seen.last_letter > from_one.back()) return capitals.substr(0, side);
    if (letters_only && !(seen.zeros > 0 && seen.has_other_blanks)) return std::nullopt;
    if (side == largest_side && seen.zeros <= side) return from_one;

    // Beside another blank mark, 0 is a symbol, unless the last symbol of the usual set is there.
    const bool has_last = seen.last_letter == from_one.back();
    if (seen.zeros > 0 && seen.has_other_blanks && !has_last)
        return usual_symbols(largest_side).substr(0, side);
    if (seen.lettered == 0 && format != Format::line && format != Format::grid) return as_numbers;
    const bool is_empty = seen.lettered == 0 && !seen.has_digits;
    if (side == 16 && !has_last && !is_empty && seen.zeros <= side) return std::nullopt;
    if (side == largest_side && !is_empty) return std::nullopt;
    return from_one;
}

}  // namespace gavotte::sudoku

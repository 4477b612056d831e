#include "words.hpp"

#include <sudoku/geometry.hpp>

namespace gavotte::sudoku::logic {

std::string cells_text(Cells cells, std::string_view joint) {
    std::string text;
    for (const int cell : each(cells))
        text += concat(text.empty() ? "" : joint, cell_name(cell, 9));
    return text;
}

std::string digits_text(Slots digits, std::string_view last_joint) {
    std::vector<int> numbers;
    for (const int digit : each(digits)) numbers.push_back(digit + 1);
    return listed(numbers, last_joint);
}

std::string house_text(int house) { return houses_text(house / 9 * 9, slot_set(house % 9)); }

std::string houses_text(int first_of_kind, Slots numbers) {
    constexpr std::array one{"row ", "column ", "box "}, several{"rows ", "columns ", "boxes "};
    return (has_several(numbers) ? several : one)[first_of_kind / 9] + digits_text(numbers);
}

std::string statement_text(int option, bool is_true) {
    return concat(cell_name(cell_of(option), 9), is_true ? "=" : "<>", digit_of(option) + 1);
}

}  // namespace gavotte::sudoku::logic

#include "techniques.hpp"
#include "words.hpp"

namespace gavotte::sudoku::logic {
namespace {

Found single_in(const Position& position, int item, std::string_view technique, int rating) {
    const int option = option_at(item, first_of(position.live(item)));
    const auto reason = [=] {
        if (is_cell(item)) return cells_text(cell_set(item)) + " has one digit left";
        return concat(house_text(house_of(item)), " has one place left for ", digit_of(option) + 1);
    };
    return Deduction{technique, rating, cell_set(cell_of(option)), reason, {}, option};
}

}  // namespace

Found hidden_single(const Position& position) {
    for (const int first : house_order) {
        for (int house = first; house < first + 9; ++house) {
            const Cells blanks = position.blanks() & cells_of(house);
            if (blanks == 0 || has_several(blanks)) continue;
            const int digit = first_of(position.live(first_of(blanks)));
            return single_in(position, item_of(house, digit), "last cell", 10);
        }
    }
    for (const int first : house_order)
        for (int item = item_of(first, 0); item < item_of(first + 9, 0); ++item)
            if (size_of(position.live(item)) == 1)
                return single_in(position, item, "hidden single", first == first_box ? 12 : 15);
    return std::nullopt;
}

Found naked_single(const Position& position) {
    for (int cell = 0; cell < cell_count; ++cell)
        if (size_of(position.live(cell)) == 1) return single_in(position, cell, "naked single", 23);
    return std::nullopt;
}

}  // namespace gavotte::sudoku::logic

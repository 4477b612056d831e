#pragma once

#include <gavotte/sudoku.hpp>

#include "items.hpp"

namespace gavotte::sudoku::logic {

/// The slots of the options that are left in each item. An item that is settled has none.
using LiveSlots = std::array<std::uint16_t, item_count>;

/// A puzzle part of the way through: its pencil marks, seen from every item.
class Position {
public:
    /// The puzzle is 9×9, and its givens do not clash.
    explicit Position(const Grid& puzzle) {
        live_.fill(0x1ff);
        places_.fill(blanks_);
        for (int option = 0; puzzle.has_pencil_marks() && option < option_count; ++option)
            if (puzzle.is_struck_out(option / 81, cell_of(option) % 9, digit_of(option) + 1))
                remove(option);
        for (int cell = 0; cell < cell_count; ++cell)
            if (const int given = puzzle.cells()[cell]) place(option_of(cell, given - 1));
    }

    void remove(int option) {
        for (const auto [item, slot] : nodes_of(option)) live_[item] &= ~slot_set(slot);
        places_[digit_of(option)] &= ~cell_set(cell_of(option));
    }

    void place(int option) {
        for (const Node node : nodes_of(option))
            for (const int slot : each(live(node.item))) remove(option_at(node.item, slot));
        blanks_ &= ~cell_set(cell_of(option));
    }

    const LiveSlots& live() const { return live_; }
    /// For a cell, these are its digits.
    Slots live(int item) const { return live_[item]; }
    Cells places(int digit) const { return places_[digit]; }
    Cells blanks() const { return blanks_; }

    /// The blank cells with no more digits than this.
    Cells cells_with_at_most(int digits) const {
        Cells cells = 0;
        for (const int cell : each(blanks_)) cells |= Cells{size_of(live(cell)) <= digits} << cell;
        return cells;
    }

private:
    LiveSlots live_{};
    std::array<Cells, 9> places_{};
    Cells blanks_ = cell_set(cell_count) - 1;
};

}  // namespace gavotte::sudoku::logic

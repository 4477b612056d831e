// Two or three cells cannot be filled in a way that takes every digit from a cell that they all
// see, which is called an excluder. A candidate that is in none of the other ways is false.
#include "techniques.hpp"
#include "words.hpp"

namespace gavotte::sudoku::logic {
namespace {

class AlignedSearch {
public:
    AlignedSearch(const Position& position, int size) : position_(position), size_(size) {}

    /// Adds some of `others` to the cells that have been chosen, which all see the `excluders`.
    Found choose(int chosen, Cells others, Cells excluders) {
        if (chosen == size_) return conclude(excluders);
        for (const int cell : each(others)) {
            others &= ~cell_set(cell);
            const Cells common = excluders & peers_of(cell);
            if (!has_several(common)) continue;
            cells_[chosen] = cell;
            if (Found found = choose(chosen + 1, others, common)) return found;
        }
        return std::nullopt;
    }

private:
    Found conclude(Cells excluders) {
        Slots digits = 0;
        for (int i = 0; i < size_; ++i) digits |= position_.live(cells_[i]);
        Slots contested = 0;
        excluders_ = 0;
        for (const int cell : each(excluders)) {
            if ((position_.live(cell) & ~digits) != 0) continue;
            excluders_ |= cell_set(cell);
            contested |= position_.live(cell);
        }
        // A cell with a digit that no excluder wants can lose candidates, but cause no loss.
        int free_cells = 0;
        for (int i = 0; i < size_; ++i)
            free_cells += (position_.live(cells_[i]) & ~contested) != 0 ? 1 : 0;
        if (free_cells > 1 || !has_several(excluders_)) return std::nullopt;

        possible_ = {};
        Found found;
        for (int i = 0; i < size_; ++i) {
            for (const int digit : each(position_.live(cells_[i]))) {
                if (has(possible_[i], digit) || can_fill(0, 0, i, digit)) continue;
                if (!found) found = describe();
                found->removed.push_back(option_of(cells_[i], digit));
            }
        }
        return found;
    }

    /// Looks for a way to fill the cells from the i-th on, with this digit in the `fixed` one. It
    /// notes that the digits of that way are possible.
    bool can_fill(int i, Slots used, int fixed, int fixed_digit) {
        if (i == size_) {
            for (const int cell : each(excluders_))
                if ((position_.live(cell) & ~used) == 0) return false;
            return true;
        }
        Slots digits = i == fixed ? slot_set(fixed_digit) : position_.live(cells_[i]);
        for (int j = 0; j < i; ++j)
            if (has(peers_of(cells_[i]), cells_[j])) digits &= ~filled_[j];
        for (const int digit : each(digits)) {
            filled_[i] = slot_set(digit);
            if (!can_fill(i + 1, used | filled_[i], fixed, fixed_digit)) continue;
            possible_[i] |= filled_[i];
            return true;
        }
        return false;
    }

    Deduction describe() const {
        Cells aligned = 0;
        for (int i = 0; i < size_; ++i) aligned |= cell_set(cells_[i]);
        const auto reason = [aligned, excluders = excluders_] {
            return concat("every way to fill ", cells_text(aligned),
                          " with those candidates leaves no digit for ",
                          cells_text(excluders, " or "));
        };
        return {size_ == 2 ? "aligned pair exclusion" : "aligned triple exclusion",
                size_ == 2 ? 62 : 75, aligned | excluders_, reason};
    }

    const Position& position_;
    int size_;
    std::array<int, 3> cells_{};
    std::array<Slots, 3> filled_{}, possible_{};
    Cells excluders_ = 0;
};

}  // namespace

Found aligned_exclusion(const Position& position, int cells) {
    return AlignedSearch(position, cells)
        .choose(0, position.blanks(), position.cells_with_at_most(cells));
}

}  // namespace gavotte::sudoku::logic

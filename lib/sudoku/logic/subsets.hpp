// Choosing a few of nine sets that have few members between them.
#pragma once

#include "items.hpp"

namespace gavotte::sudoku::logic {

/// The live slots of nine items, such as the digits of each cell of a house.
using NineSets = std::array<Slots, 9>;

struct Subset {
    Slots chosen = 0;   // of the nine
    Slots covered = 0;  // the union of those
};

/// Calls `visit` with each way to add `size` of the sets before `end`, so that they cover no more
/// than `most`. Empty sets are left out. It ends with true as soon as `visit` returns that.
template <class Visit>
bool any_subset(const NineSets& sets, int size, int most, const Visit& visit, Subset so_far = {},
                int end = 9) {
    if (size == 0) return visit(so_far);
    for (int i = size - 1; i < end; ++i) {
        const Subset larger{so_far.chosen | slot_set(i), so_far.covered | sets[i]};
        if (sets[i] != 0 && size_of(larger.covered) <= most &&
            any_subset(sets, size - 1, most, visit, larger, i))
            return true;
    }
    return false;
}

}  // namespace gavotte::sudoku::logic

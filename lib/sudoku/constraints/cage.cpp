#include "cage.hpp"

#include <algorithm>

namespace gavotte::sudoku {

std::vector<Mask> digit_sets(int size, int digits, const std::function<bool(Mask)>& allows) {
    std::vector<Mask> sets;
    if (size > digits) return sets;
    // Gosper's way to the next higher number with as many bits.
    for (DigitSet set = up_to(size); set <= up_to(digits);) {
        if (allows(static_cast<Mask>(set))) sets.push_back(static_cast<Mask>(set));
        const DigitSet carried = set + (set & -set);
        set = carried | (set ^ carried) >> 2 >> std::countr_zero(set);
    }
    return sets;
}

bool holds(const Group& group, std::span<const std::uint8_t> grid) {
    DigitSet seen = 0;
    for (const int cell : group.cells) seen |= only(grid[cell]);
    return std::popcount(seen) == std::ssize(group.cells) &&
           (!group.sets || std::ranges::count(*group.sets, seen) > 0);
}

std::vector<Masks8> in_lanes(std::span<const Mask> sets) {
    std::vector<Masks8> vectors((sets.size() + 7) / 8);
    for (std::size_t i = 0; i < 8 * vectors.size(); ++i)
        vectors[i / 8][i % 8] = sets[std::min(i, sets.size() - 1)];
    return vectors;
}

// Each lane supposes that the cage holds one of the sets, which makes it a small house. So naked
// and hidden singles apply there. A cell keeps what it has left in any lane that survives.
bool narrow_cage(std::span<const int> cells, std::span<const Masks8> sets, Mask& may_lack,
                 Mask* candidates) {
    if (sets.empty()) return false;
    std::array<Masks8, most_digits> supposed, kept;
    const std::size_t size = cells.size();
    for (std::size_t i = 0; i < size; ++i) kept[i] = Masks8{};
    Masks8 lacked{};
    for (const Masks8 set : sets) {
        Masks8 once{}, twice{}, singles{}, faults = ~set & static_cast<Mask>(~may_lack);
        for (std::size_t i = 0; i < size; ++i) {
            const Masks8 own = supposed[i] = set & candidates[cells[i]];
            const Masks8 single = own & where_single(own);
            faults |= singles & single;
            singles |= single;
            twice |= once & own;
            once |= own;
        }
        Masks8 placed{};
        for (std::size_t i = 0; i < size; ++i) {
            Masks8 own = supposed[i] & (~singles | where_single(supposed[i]));
            const Masks8 hidden = own & ~twice;
            own = hidden | (own & where_empty(hidden));
            faults |= (hidden & (hidden - 1)) | where_empty(own);
            placed |= supposed[i] = own;
        }
        const Masks8 survives = where_empty(faults | (placed ^ set));
        for (std::size_t i = 0; i < size; ++i) kept[i] |= supposed[i] & survives;
        lacked |= ~set & survives;
    }
    if (union_of(kept[0]) == 0) return false;
    for (std::size_t i = 0; i < size; ++i) candidates[cells[i]] = union_of(kept[i]);
    may_lack = union_of(lacked);
    return true;
}

bool narrow(const Group& cage, Mask* candidates) {
    Mask may_lack = up_to(most_digits);
    return narrow_cage(cage.cells, in_lanes(*cage.sets), may_lack, candidates);
}

}  // namespace gavotte::sudoku

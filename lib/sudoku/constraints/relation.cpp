#include "masks8.hpp"

namespace gavotte::sudoku {

Relation tabulate(int digits, const std::function<bool(int, int)>& holds) {
    Relation relation{};
    for (int a = 1; a <= digits; ++a) {
        for (int b = 1; b <= digits; ++b) {
            if (!holds(a, b)) continue;
            relation.partners[0][a - 1] |= only(b);
            relation.partners[1][b - 1] |= only(a);
        }
    }
    return relation;
}

bool holds(const Relation& relation, std::span<const std::uint8_t> grid) {
    const auto [first, second] = relation.cells;
    return (relation.partners[0][grid[first] - 1] & only(grid[second])) != 0;
}

bool narrow(const Relation& relation, Mask* candidates) {
    constexpr Masks8 low_digits{1, 2, 4, 8, 16, 32, 64, 128}, high_digits = low_digits << 8;
    for (const int from : {0, 1}) {
        const Mask own = candidates[relation.cells[from]];
        const Mask* const partners = relation.partners[from].data();
        candidates[relation.cells[1 - from]] &=
            union_of((load8(partners) & ~where_empty(low_digits & own)) |
                     (load8(partners + 8) & ~where_empty(high_digits & own)));
    }
    return candidates[relation.cells[0]] != 0;
}

}  // namespace gavotte::sudoku

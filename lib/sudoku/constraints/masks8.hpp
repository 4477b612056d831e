// Eight masks side by side, which every processor that we build for handles in one instruction.
#pragma once

#include <sudoku/constraints.hpp>

#include <cstring>

namespace gavotte::sudoku {

using Masks8 = Mask __attribute__((vector_size(16)));

inline Masks8 load8(const Mask* masks) {
    Masks8 lanes;
    std::memcpy(&lanes, masks, sizeof lanes);
    return lanes;
}

/// All ones in the lanes that are zero, and zero in the others.
inline Masks8 where_empty(Masks8 lanes) { return std::bit_cast<Masks8>(lanes == 0); }
/// The same for the lanes that have at most one digit.
inline Masks8 where_single(Masks8 lanes) { return where_empty(lanes & (lanes - 1)); }

inline Mask union_of(Masks8 lanes) {
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    std::uint64_t all = low | high;
    all |= all >> 32;
    return static_cast<Mask>(all | all >> 16);
}

/// Bit i tells whether lane i is other than zero.
inline unsigned nonzero_lanes(Masks8 lanes) {
    return union_of(~where_empty(lanes) & Masks8{1, 2, 4, 8, 16, 32, 64, 128});
}

}  // namespace gavotte::sudoku

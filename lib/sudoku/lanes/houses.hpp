// The classic grid, as constants.
#pragma once

#include <array>

namespace gavotte::sudoku::lanes {

constexpr int side = 9;
constexpr int cell_count = side * side;
constexpr int house_count = 3 * side;

/// A house is nine cells that hold each digit once. Houses 0 to 8 are the rows, 9 to 17 the
/// columns, and 18 to 26 the boxes.
constexpr std::array<int, 3> houses_of(int cell) {
    const int row = cell / side;
    const int column = cell % side;
    return {row, side + column, 2 * side + row / 3 * 3 + column / 3};
}

/// Cell `k` of a house, in reading order.
constexpr int cell_in(int house, int k) {
    const int n = house % side;
    if (house < side) return n * side + k;
    if (house < 2 * side) return k * side + n;
    return (n / 3 * 3 + k / 3) * side + n % 3 * 3 + k % 3;
}

}  // namespace gavotte::sudoku::lanes

#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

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

/// The digits given in each house; bit d stands for the digit d.
class HouseDigits {
public:
    explicit HouseDigits(const Grid& grid) {
        for (int cell = 0; cell < cell_count; ++cell) place(cell, grid.cells()[cell]);
    }

    void place(int cell, int digit) {
        for (const int house : houses_of(cell)) given_[house] |= 1U << digit;
    }

    /// Whether no house of the cell holds the digit.
    bool allow(int cell, int digit) const {
        const auto [row, column, box] = houses_of(cell);
        return ((given_[row] | given_[column] | given_[box]) >> digit & 1) == 0;
    }

private:
    std::array<unsigned, house_count> given_{};
};

/// Throws unless every cell holds a digit or a blank.
void check_digits(const Grid& grid);

}  // namespace gavotte::sudoku

#include "full_grid.hpp"

#include <sudoku/reasoner.hpp>

#include <bit>
#include <numeric>
#include <stdexcept>

namespace gavotte::sudoku {
namespace {

int random_digit(DigitSet digits, Random& random) {
    for (auto skip = random.below(std::popcount(digits)); skip > 0; --skip) digits &= digits - 1;
    return std::countr_zero(digits) + 1;
}

/// Backtracking with random digits. `guesses` are used up as it goes.
std::optional<Grid> fill(Reasoner board, Random& random, std::int64_t& guesses,
                         const Stopper& stopper) {
    board.solve(Difficulty::easy);
    if (board.is_broken()) return std::nullopt;
    if (board.is_full()) return board.grid();
    int cell = 0;
    for (int other = 0, fewest = largest_side + 1; other < std::ssize(board.grid().cells());
         ++other) {
        const int digits = std::popcount(board.candidates(other));
        if (digits == 0 || digits >= fewest) continue;
        cell = other;
        fewest = digits;
    }
    for (DigitSet left = board.candidates(cell);
         left != 0 && --guesses >= 0 && !stopper.requested();) {
        const int digit = random_digit(left, random);
        left &= ~only(digit);
        Reasoner next = board;
        next.place(cell, digit);
        if (auto grid = fill(std::move(next), random, guesses, stopper)) return grid;
    }
    return std::nullopt;
}

/// Exchanges two digits in the cells that they connect to `start`, which keeps a grid valid.
void switch_digits(Grid& grid, const Geometry& geometry, int start, int other) {
    const std::span<std::uint8_t> digits = grid.cells();
    const int sum = digits[start] + other;
    digits[start] = other;
    for (std::vector<int> changed{start}; !changed.empty();) {
        const int cell = changed.back();
        changed.pop_back();
        for (const int peer : geometry.peers[cell]) {
            if (digits[peer] != digits[cell]) continue;
            digits[peer] = sum - digits[peer];
            changed.push_back(peer);
        }
    }
}

/// Exchanges cells between two rows of a band, as far as it takes to keep the rows valid.
void switch_rows(Grid& grid, int first, int second, int column) {
    for (const int lost = grid(first, column);;) {
        std::swap(grid(first, column), grid(second, column));
        if (grid(first, column) == lost) return;
        int twin = 0;
        while (twin == column || grid(first, twin) != grid(first, column)) ++twin;
        column = twin;
    }
}

/// Backtracking gets lost in a big empty grid. So this starts from a regular one, and stirs it.
Grid stirred_pattern(const Geometry& geometry, int height, Random& random) {
    const int side = geometry.side, width = side / height;
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    Grid grid(side);
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            grid(row, column) = (row % height * width + row / height + column) % side + 1;
    for (int round = 0; round < 4 * geometry.cell_count(); ++round) {
        const int cell = below(geometry.cell_count()), row = below(side);
        const int digit = below(side) + 1;
        if (digit != grid.cells()[cell]) switch_digits(grid, geometry, cell, digit);
        const int neighbour = row / height * height + below(height);
        switch_rows(grid, row, neighbour, below(side));
    }
    return grid;
}

}  // namespace

std::optional<Grid> random_full_grid(int side, const Rules& rules, Random& random,
                                     const Stopper& stopper) {
    const auto geometry = Geometry::of(side, rules);
    if (side > 16 && rules == Rules{.box_height = rules.box_height})
        return stirred_pattern(*geometry, box_height(side, rules), random);

    // Digits can be renamed, so the first row can be chosen freely.
    std::vector<int> digits(side);
    std::iota(digits.begin(), digits.end(), 1);
    random.shuffle(digits);
    Reasoner board(*geometry, Grid(side));
    for (int column = 0; column < side; ++column) board.place(column, digits[column]);

    // An early bad guess can cost hours, so the search starts afresh, each time for longer.
    for (std::int64_t allowed = geometry->cell_count(); !stopper.requested();
         allowed += allowed / 4 + 1) {
        std::int64_t guesses = allowed;
        if (auto grid = fill(board, random, guesses, stopper)) return grid;
        if (guesses >= 0 && !stopper.requested())
            throw std::invalid_argument("no grid of this size obeys these rules");
    }
    return std::nullopt;
}

}  // namespace gavotte::sudoku

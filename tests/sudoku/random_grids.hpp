#pragma once

#include <gavotte/sudoku.hpp>

#include <random>

namespace test {

using gavotte::sudoku::Grid;

/// Makes grids without the solvers under test. A seed gives the same ones on every platform.
class RandomGrids {
public:
    explicit RandomGrids(unsigned seed) : random_(seed) {}

    Grid full();
    /// Part of a full grid, so it has at least one solution.
    Grid with_givens(int givens);
    /// About 30 givens, and one solution.
    Grid unique();
    /// No solution, though no givens clash.
    Grid impossible();
    Grid clashing();
    /// Each of those kinds in turn, and sparse grids too.
    std::vector<Grid> mixed(std::size_t size);

    /// The same puzzle with its digits renamed and its rows and columns moved, which keeps the
    /// number of solutions.
    Grid disguised(const Grid& puzzle);

private:
    int below(int bound) { return static_cast<int>(random_() % bound); }
    std::vector<int> permutation(int size);
    std::vector<int> line_order();

    std::mt19937 random_;
};

}  // namespace test

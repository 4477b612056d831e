// What the file for each instruction set includes before it includes the kernel itself.
//
// The kernel has two solvers. `boxes/` runs one search, with a box in each lane of a vector.
// `planes/` runs hundreds, with a search in each bit. They deduce and guess alike.
//
// A chute is three lines (rows, or columns) that cross three boxes, in nine triads of three cells:
//
//              box 0   box 1   box 2
//     line 0  [0 0 0] [1 1 1] [2 2 2]
//     line 1  [3 3 3] [4 4 4] [5 5 5]
//     line 2  [6 6 6] [7 7 7] [8 8 8]
//
// Deduction has three rules:
// - Each digit lies in three triads of a chute, one in each line and each box. So it *fits* a triad
//   only if the two other lines and boxes can still take it. That covers locked candidates too.
// - Three cells with three digits between them, a *triple*, hold exactly those digits.
// - A digit with one place left in a house, a *hidden single*, goes there.
//
// A guess is made in a cell with the fewest digits. Of those, the best is the one that does most to
// its peers, whichever digit is right. Across and down, each of its digits scores two points if a
// two-digit cell of a rival triad (one in the same line or box) has it too, and two if a cell of
// two or three digits further along the line has. Each peer with three digits or more scores one.
#pragma once

#include <simd/pack.hpp>
#include <simd/target.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>
#include <utility>

#include "finding.hpp"
#include "houses.hpp"

namespace gavotte::sudoku::lanes {

/// Where to guess.
enum class Order {
    best,
    reading,  // the first open cell, so that the first solution is the smallest
};

struct Batch {
    /// Whether a search has guessed so much, for so few solutions, that another would do better.
    bool is_lost(const Finding& finding) const {
        return finding.nodes > patience + 256 * finding.solutions;
    }

    std::span<const Grid> puzzles;
    std::span<Finding> findings;  // fresh ones
    Wanted wanted;
    const ShouldStop& should_stop;
    std::uint64_t patience;
};

/// Both mark as `stopped` the puzzles that they leave unfinished, because they were told to stop or
/// because the search is lost.
struct Kernel {
    void (*search_boxes)(const Batch&, Order);
    void (*search_planes)(const Batch&);
    std::size_t lane_count;  // of a plane
};

extern const Kernel avx512_kernel, avx2_kernel, neon_kernel, portable_kernel;

}  // namespace gavotte::sudoku::lanes

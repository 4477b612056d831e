// What the file for each instruction set includes before it includes the kernel itself.
//
// The kernel has two solvers. `boxes/` runs one search, with a box in each lane of a vector.
// `planes/` runs hundreds, with a search in each bit. They have the same rules, but planes
// apply some only in every other pass, and score a cell exactly only if it has two digits.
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
// A guess is made in a cell with the fewest digits. Of those, the best does most to its peers,
// whichever digit is right. So a cell scores a point for each peer with three digits or more, and
// two for each *link*. Across and down, a digit has one link if it is also in a two-digit cell of a
// rival triad (one in the same line or box), and one if it is in a cell of two or three digits
// elsewhere in the line.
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

/// A search for this many solutions or more needs most of the branches that it meets.
constexpr std::uint64_t long_count = 100;

/// When a search is to end.
struct Limits {
    std::uint64_t solutions;
    /// The nodes that its finding may reach with no solution.
    std::uint64_t patience;
    const ShouldStop& should_stop;

    bool is_reached_by(const Finding& finding) const { return finding.solutions == solutions; }
    /// Whether it has guessed so much, for so few solutions, that another solver would do better.
    bool is_lost(const Finding& finding) const {
        constexpr std::uint64_t nodes_per_solution = 256;
        return finding.nodes > patience + nodes_per_solution * finding.solutions;
    }
};

struct Batch {
    Batch from(std::size_t first) const {
        return {puzzles.subspan(first), findings.subspan(first)};
    }

    std::span<const Grid> puzzles;
    std::span<Finding> findings;
    /// Whether the puzzles, however few, are known to have the branches to fill the planes.
    bool has_big_trees = false;
};

/// Both solvers take fresh findings. They mark one as `stopped` if they leave its puzzle
/// unfinished, because they were told to stop or because the search is lost.
struct Kernel {
    void (*search_boxes)(const Grid&, Finding&, const Limits&, Order);
    void (*search_planes)(const Batch&, const Limits&);
    std::size_t lane_count;  // of a plane
};

extern const Kernel avx512_kernel, avx2_kernel, neon_kernel, portable_kernel;

inline const Kernel& best_kernel() {
    switch (simd::target()) {
#if defined(__x86_64__)
        case simd::Target::avx512: return avx512_kernel;
        case simd::Target::avx2: return avx2_kernel;
#elif defined(__aarch64__)
        case simd::Target::neon: return neon_kernel;
#endif
        default: return portable_kernel;
    }
}

}  // namespace gavotte::sudoku::lanes

// What the file for each instruction set includes before it includes the kernel itself.
#pragma once

#include <simd/target.hpp>

#include <algorithm>
#include <bit>
#include <cstring>

#include "finding.hpp"
#include "houses.hpp"

namespace gavotte::sudoku::lanes {

/// The candidates of a cell, a bit for each digit:  .9..8765 ....4321
/// The gaps let one byte shuffle count eight of the nine, where there is no popcount instruction.
using Digits = std::uint16_t;
constexpr Digits all_digits = 0x4f0f;

/// One bit for each lane.
using LaneSet = std::uint32_t;

/// Whether a search has guessed so much, for so few solutions, that it is probably lost in a part
/// of the grid that is not the cause of its failures. The hardest proper puzzles use a tenth of
/// this limit.
inline bool is_lost(const Finding& finding) {
    return finding.nodes > 16'000 + 256 * finding.solutions;
}

struct Batch {
    std::span<const Grid> puzzles;
    Wanted wanted;
    const ShouldStop& should_stop;
    std::span<Finding> findings;
};

// Each leaves a puzzle unfinished once it is_lost().
void run_avx512(const Batch& batch);
void run_avx2(const Batch& batch);
void run_neon(const Batch& batch);
void run_portable(const Batch& batch);

}  // namespace gavotte::sudoku::lanes

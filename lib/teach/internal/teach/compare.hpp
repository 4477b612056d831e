#pragma once

#include <gavotte/sudoku.hpp>
#include <support/stopper.hpp>

namespace gavotte::teach {

/// What it took one algorithm to reach a Sudoku's first solution.
struct Trial {
    std::string_view algorithm{};
    /// The guesses, and all the digits that were placed.
    std::uint64_t nodes = 0, digits = 0;
    bool solved = false, stopped = false;
    Stopper::Seconds time{};
};

/// Tries plain backtracking, and Algorithm X under two branching rules; the best comes last. Each
/// gets its share of the stopper's time, or ten seconds if that has no limit.
std::array<Trial, 3> compare(const sudoku::Grid& puzzle, const sudoku::Rules& rules,
                             const Stopper& stopper);

}  // namespace gavotte::teach

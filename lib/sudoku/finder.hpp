#pragma once

#include <gavotte/sudoku.hpp>
#include <support/stopper.hpp>

#include <limits>

namespace gavotte::sudoku {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// What a search is to find out about each puzzle.
struct Wanted {
    std::uint64_t limit;  // of solutions
    bool example = true;
};

/// What a search found out about one puzzle.
struct Finding {
    std::uint64_t solutions = 0;
    std::uint64_t nodes = 0;
    bool stopped = false;
    Grid example;  // any solution, if there is one and it is wanted
};

/// Finds solutions of each puzzle, on one thread. Solving and counting are both built
/// on this, so that they are written once for all engines.
std::vector<Finding> find(std::span<const Grid> puzzles, Wanted wanted, Engine engine,
                          const Stopper& stopper);

/// Cuts a batch into shares, and calls `work(first, size)` for each, on up to `threads` threads.
void for_each_share(std::size_t puzzles, unsigned threads,
                    const std::function<void(std::size_t, std::size_t)>& work);

/// The settings for one search of the encoding.
gavotte::Settings search_settings(Engine engine, std::uint64_t limit, const Stopper& stopper);

}  // namespace gavotte::sudoku

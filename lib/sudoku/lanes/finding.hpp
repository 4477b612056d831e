// The one basic question about a puzzle, and its answer.
#pragma once

#include <gavotte/sudoku.hpp>

#include <limits>

namespace gavotte::sudoku {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// What a search is to find out about each puzzle.
struct Wanted {
    std::uint64_t limit;  // of solutions
    /// Try to make the example the smallest solution. The finding says whether that worked.
    bool smallest = false;
    /// Hand a lone search to the fallback early, since one like it has already got lost.
    bool is_impatient = false;
};

/// What a search found out about one puzzle.
struct Finding {
    /// Where any solution is to be put, if one is wanted. It is left alone if there is none.
    Grid* example = nullptr;
    std::uint64_t solutions = 0;
    std::uint64_t nodes = 0;
    bool stopped = false;
    bool is_smallest = false;  // the example is known to be the first in reading order

    /// After a search for two solutions.
    Verdict verdict() const {
        if (stopped) return Verdict::stopped;
        return solutions == 0 ? Verdict::none : solutions == 1 ? Verdict::unique : Verdict::several;
    }
};

/// A search calls it many times a second, and gives up once it returns true.
using ShouldStop = std::function<bool()>;

}  // namespace gavotte::sudoku

// The one basic question about a puzzle, and its answer.
#pragma once

#include <gavotte/sudoku.hpp>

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

/// A search calls it many times a second, and gives up once it returns true.
using ShouldStop = std::function<bool()>;

}  // namespace gavotte::sudoku

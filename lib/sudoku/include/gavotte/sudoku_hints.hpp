// Sudoku as a person solves it.
#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

/// The hardest technique that a person needs.
enum class Difficulty {
    easy,    ///< naked and hidden singles, and what each clue rules out by itself
    medium,  ///< locked candidates
    hard,    ///< naked and hidden pairs and triples
    expert,  ///< something beyond those
};

/// It means little unless the puzzle has exactly one solution.
Difficulty difficulty(const Grid& puzzle, const Rules& rules = {});

/// The next cell that a person can fill.
struct Hint {
    int row = 0, column = 0, digit = 0;
    /// "r3c7 must be 5: it is the only place for 5 in box 3", after any steps that lead there.
    std::string reason{};
};

/// Nothing if the grid is full, or the techniques below `expert` fill no cell.
std::optional<Hint> hint(const Grid& puzzle, const Rules& rules = {});

}  // namespace gavotte::sudoku

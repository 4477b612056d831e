// Sudoku for people who set puzzles or solve them by hand: difficulty, hints and new puzzles.
#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

/// The hardest technique that a person needs.
enum class Difficulty {
    easy,    ///< naked and hidden singles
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

/// Of the places of the givens: under a half turn, or from left to right.
enum class Symmetry { none, rotate, mirror };

struct Recipe {
    std::uint64_t number = 1;
    /// The same recipe gives the same puzzles on any machine and any number of threads.
    std::uint64_t seed = 0;
    int side = 9;
    Rules rules{};
    std::optional<Difficulty> difficulty{};
    Symmetry symmetry = Symmetry::none;
    /// As in Settings.
    unsigned threads = 1;
    std::optional<std::chrono::duration<double>> time_limit{};
    std::stop_token stop{};
};

/// Calls `visit` with new puzzles that have exactly one solution. No given can go without breaking
/// that, the symmetry or the difficulty. Returns false if it was stopped. Throws
/// std::invalid_argument if no grid obeys the rules, or 10,000 tries in a row miss the difficulty.
bool generate(const Recipe& recipe, const std::function<void(const Grid&)>& visit);

}  // namespace gavotte::sudoku

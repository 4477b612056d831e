#pragma once

#include <gavotte/sudoku_hints.hpp>

namespace gavotte::sudoku {

/// The symmetry of the places of the givens.
enum class Symmetry {
    none,
    rotate,    ///< under a half turn
    mirror,    ///< from left to right
    rotate90,  ///< under a quarter turn
    flip,      ///< from top to bottom
    random,    ///< one of those four for each puzzle
};

/// From `least` to `most`, both included.
template <class Number>
struct Range {
    Number least{}, most{};
};

/// What generate() is to make. Without a difficulty, it takes whatever comes.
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
    /// As rate() gives it, so only for classic puzzles, and starting no higher than 9.5. A puzzle
    /// of "at least 9.0" fits only a range that holds all from 9.0 to 11.9.
    std::optional<Range<double>> rating{};
    /// The number of givens.
    std::optional<Range<int>> givens{};
};
using GeneratorSettings = Recipe;

/// Calls `visit` with new puzzles that have exactly one solution. Unless the recipe asks for a
/// number of givens, none can go without breaking that, the symmetry or the difficulty. Returns
/// false if it was stopped. Throws std::invalid_argument if no grid obeys the rules or a huge
/// windoku is not found, or if too many tries in a row miss the recipe: 10,000, or 200,000 for
/// classic puzzles with a range.
bool generate(const Recipe& recipe, const std::function<void(const Grid&)>& visit);

/// The same for killers, which have no givens. `visit` gets the recipe's rules, with cages that
/// cover the grid. The symmetry is that of the cages, it takes no range, and it gives up
/// after 1000 tries.
bool generate_killers(const Recipe& recipe, const std::function<void(const Rules&)>& visit);

}  // namespace gavotte::sudoku

#pragma once

#include <gavotte/sudoku_hints.hpp>

namespace gavotte::sudoku {

/// The symmetry of the places of the givens: none, under a half turn, or from left to right.
enum class Symmetry { none, rotate, mirror };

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
};
using GeneratorSettings = Recipe;

/// Calls `visit` with new puzzles that have exactly one solution. No given can go without breaking
/// that, the symmetry or the difficulty. Returns false if it was stopped. Throws
/// std::invalid_argument if no grid obeys the rules or a huge windoku is not found, or if 10,000
/// tries in a row miss the difficulty.
bool generate(const Recipe& recipe, const std::function<void(const Grid&)>& visit);

/// The same for killers, which have no givens. `visit` gets the recipe's rules, with cages that
/// cover the grid. The symmetry is that of the cages, and it gives up after 1000 tries.
bool generate_killers(const Recipe& recipe, const std::function<void(const Rules&)>& visit);

}  // namespace gavotte::sudoku

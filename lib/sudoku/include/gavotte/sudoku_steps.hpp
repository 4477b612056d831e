// A person's whole way through a classic 9×9 Sudoku, and its rating on Sudoku Explainer's scale.
#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

/// One use of one technique. It either places a digit or removes candidates.
struct Step {
    /// Such as "X-wing". It is "search" where no technique helps, and the solution gives a digit.
    std::string technique{};
    double rating = 0;
    /// Whether the rating may be higher, as for a search.
    bool is_lower_bound = false;
    std::string reason{};
    /// Those that the reason rests on, in reading order.
    std::vector<Clue::Cell> cells{};
    std::optional<Candidate> placed{};
    std::vector<Candidate> removed{};

    /// "pointing (2.6): in box 1, 5 lies only in row 2; remove 5 from r2c7 r2c9"
    std::string to_string() const;
};

/// What steps() gives.
struct Walkthrough {
    /// `unique` if the steps fill the grid. With `several`, they hold for every solution, and end
    /// where no technique helps.
    Verdict verdict = Verdict::stopped;
    std::vector<Step> steps{};
};

/// What rate() gives.
struct Rating {
    /// Only a `unique` puzzle has a rating.
    Verdict verdict = Verdict::stopped;
    /// That of the hardest step, such as 7.2. A full grid has 0.
    double value = 0;
    /// Whether the puzzle needs more than dynamic forcing chains, and so may rate higher.
    bool is_lower_bound = false;

    /// "7.2" or "at least 9.0"; or else "not unique", "no solution" or "stopped".
    std::string to_string() const;
};

// These take pencil marks, but throw std::invalid_argument for other sizes or rules.

/// Each step is by the easiest technique that gets anywhere.
Walkthrough steps(const Grid& puzzle, const Settings& settings = {});

Rating rate(const Grid& puzzle, const Settings& settings = {});
std::vector<Rating> rate(std::span<const Grid> puzzles, const Settings& settings = {});

}  // namespace gavotte::sudoku

// The techniques, from the easiest to the hardest.
#pragma once

#include <gavotte/sudoku_steps.hpp>

#include "techniques.hpp"

namespace gavotte::sudoku::logic {

/// The rating, in tenths, at which the techniques that are missing here begin.
constexpr int beyond_the_ladder = 90;
/// No known puzzle is rated higher.
constexpr double highest_rating = 11.9;

/// The step of the first technique that has one. The position must have a solution.
Found easiest_step(const Position& position, bool is_unique);

void take(const Deduction& step, Position& position);

/// Whether the true rating is certain to lie from `least` to `most`.
inline bool is_within(const Rating& rating, double least, double most) {
    return rating.value >= least && (rating.is_lower_bound ? highest_rating : rating.value) <= most;
}

/// For a puzzle with exactly one solution. It may end as soon as the rating is above `enough`.
Rating rate_unique(const Grid& puzzle, double enough = highest_rating);

}  // namespace gavotte::sudoku::logic

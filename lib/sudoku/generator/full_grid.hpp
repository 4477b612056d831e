#pragma once

#include <sudoku/geometry.hpp>
#include <support/random.hpp>
#include <support/stopper.hpp>

namespace gavotte::sudoku {

/// A random full grid that depends on `random` alone, or nothing if the search is stopped. Throws
/// std::invalid_argument if no grid obeys the rules.
std::optional<Grid> random_full_grid(int side, const Rules& rules, Random& random,
                                     const Stopper& stopper);

}  // namespace gavotte::sudoku

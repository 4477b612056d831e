#pragma once

#include <gavotte/sudoku_generator.hpp>
#include <sudoku/geometry.hpp>
#include <support/random.hpp>
#include <support/stopper.hpp>

namespace gavotte::sudoku {

/// A random full grid that depends on `random` alone, or nothing if the search is stopped. Throws
/// std::invalid_argument if no grid obeys the rules.
std::optional<Grid> random_full_grid(int side, const Rules& rules, Random& random,
                                     const Stopper& stopper);

/// The cell that the recipe's symmetry pairs with this one.
inline int twin_of(int cell, const Recipe& recipe) {
    const int side = recipe.side;
    if (recipe.symmetry == Symmetry::rotate) return side * side - 1 - cell;
    if (recipe.symmetry == Symmetry::mirror) return cell + side - 1 - 2 * (cell % side);
    return cell;
}

}  // namespace gavotte::sudoku

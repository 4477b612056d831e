#pragma once

#include <gavotte/sudoku_generator.hpp>
#include <support/random.hpp>

namespace gavotte::sudoku {

/// The symmetry of one puzzle: the recipe's, or one that is drawn for it.
inline Symmetry choose_symmetry(const Recipe& recipe, Random& random) {
    constexpr std::array all{Symmetry::rotate, Symmetry::mirror, Symmetry::rotate90,
                             Symmetry::flip};
    return recipe.symmetry == Symmetry::random ? all[random.below(all.size())] : recipe.symmetry;
}

/// Where a symmetry takes a cell.
inline int image_of(int cell, int side, Symmetry symmetry) {
    const int row = cell / side, column = cell % side, last = side - 1;
    switch (symmetry) {
        case Symmetry::rotate: return (last - row) * side + last - column;
        case Symmetry::mirror: return row * side + last - column;
        case Symmetry::rotate90: return column * side + last - row;
        case Symmetry::flip: return (last - row) * side + column;
        default: return cell;
    }
}

/// Calls `visit` with the cell, and with each other cell that the symmetry leads to from there.
void for_each_image(int cell, int side, Symmetry symmetry, const auto& visit) {
    int image = cell;
    do visit(image);
    while ((image = image_of(image, side, symmetry)) != cell);
}

}  // namespace gavotte::sudoku

// What follows from adding up a puzzle's sums and houses. Killer players call it "innies and
// outies".
#pragma once

#include <sudoku/geometry.hpp>

namespace gavotte::sudoku {

/// For each house that holds whole cages, the cage that the rest of it makes.
std::vector<Group> leftover_cages(const Geometry& geometry);

/// The same sum, less any houses that lie mostly in it.
Sum shortened(const Sum& sum, const Geometry& geometry);

/// Further sums that are short or tight enough to help a search.
std::vector<Sum> implied_sums(const Geometry& geometry);

}  // namespace gavotte::sudoku

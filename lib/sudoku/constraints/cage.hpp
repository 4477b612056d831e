#pragma once

#include "masks8.hpp"

namespace gavotte::sudoku {

/// A cage's sets, eight to a vector. The last one is repeated to fill up.
std::vector<Masks8> in_lanes(std::span<const Mask> sets);

/// As narrow(), for a cage that must hold every digit but those that it `may_lack`. It narrows
/// those too.
bool narrow_cage(std::span<const int> cells, std::span<const Masks8> sets, Mask& may_lack,
                 Mask* candidates);

}  // namespace gavotte::sudoku

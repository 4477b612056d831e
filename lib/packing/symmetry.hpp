#pragma once

#include <packing/packing.hpp>

namespace gavotte::packing {

/// Keeps one solution of each class under the board's symmetries. It removes placements of one
/// piece, and returns a filter for the classes that still have several solutions, if any can. The
/// placements must be sorted.
std::function<bool(const Solution&)> break_symmetry(const Puzzle& puzzle,
                                                    std::vector<Placement>& placements,
                                                    StopCheck& stop);

}  // namespace gavotte::packing

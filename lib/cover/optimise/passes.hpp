// cheapest() walks the tree several times. The tree's order is fixed, so its first solutions may be
// costly, and a walk that only improves on them would take many small steps down. So a first pass
// takes any solutions, to get an upper bound. Each later pass aims much lower than that, though
// higher than the pass before. The first to find enough solutions has found the cheapest.
#pragma once

#include <gavotte/search.hpp>

#include <array>

#include "model/matrix.hpp"

namespace gavotte::detail {

/// What the passes that have ended leave to the next.
struct EarlierPasses {
    std::uint64_t count = 0, nodes = 0;
    /// No solution costs less than the lower bound, and as many as are wanted cost less than the
    /// upper.
    WideCost lower_bound = 0, upper_bound = 0;
    /// The cheapest solutions that they met.
    std::vector<Solution> best{};

    /// The later passes aim 1/256 of the way from the lower bound to the upper, then 1/64, and so
    /// on.
    static constexpr std::array gap_divisors{256, 64, 16, 4, 1};

    bool has_next() const { return count <= gap_divisors.size(); }
    /// The upper bound of the next pass, if that is not the first.
    WideCost next_target() const {
        const WideCost gap = upper_bound - lower_bound;
        return lower_bound + std::max<WideCost>(gap / gap_divisors[count - 1], 1);
    }
};

}  // namespace gavotte::detail

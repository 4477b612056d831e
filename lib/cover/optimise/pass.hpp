#pragma once

#include "model/matrix.hpp"

namespace gavotte::detail {

/// One run of branch and bound, which looks only for solutions that cost less than its target.
///
/// A low target rules out most options at the root, so the pass is quick. If it finds too few
/// solutions, the target has become a lower bound, and the next pass aims twice as far above the
/// root's bound. The first to find enough has found the cheapest.
struct Pass {
    /// The solutions that cost less than this are all known.
    WideCost floor = 0;
    WideCost target = 0;

    /// The pass after this one. Only solutions below `limit` are wanted, and all cost a multiple of
    /// `unit`.
    Pass next(WideCost root_bound, WideCost limit, WideCost unit) const {
        const WideCost reached = std::max({floor, target, root_bound});
        if (reached >= limit) return {reached, reached};
        const WideCost whole = limit - root_bound;
        const WideCost first =
            root_bound > 0 ? std::min(root_bound / 1024, whole / 64) : whole / 64;
        const WideCost gap = std::max({2 * (reached - root_bound), first - first % unit, unit});
        // With no solution in sight, there may be none, and each pass would show that again.
        const bool is_last = limit == unbounded ? gap > root_bound : gap > whole / 2;
        return {reached, is_last ? limit : root_bound + gap};
    }
};

}  // namespace gavotte::detail

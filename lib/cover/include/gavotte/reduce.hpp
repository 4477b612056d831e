#pragma once

#include <gavotte/search.hpp>

namespace gavotte {

/// What reduce() gives: a problem whose solutions match the original's one for one, at the same
/// costs.
struct Reduction {
    Problem problem{};
    /// For each of its options, the one of the original that it stands for, in rising order.
    std::vector<Option> originals{};
    /// False if it was stopped. The problem is still right, but could be reduced further.
    bool complete = false;

    /// A solution of the reduced problem, as one of the original. Throws std::out_of_range if it
    /// has other options.
    Solution restore(const Solution& solution) const;
};

/// Drops each option that would leave some item with too few options, and each item that another
/// implies. Items keep their names. Of the settings, it uses the `time_limit` and `stop`, and
/// builds the `assumptions` into the problem. A later version may drop more.
Reduction reduce(const Problem& problem, const Settings& settings = {});

}  // namespace gavotte

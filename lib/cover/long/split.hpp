#pragma once

#include "journal.hpp"

namespace gavotte::detail {

/// A shard's subtrees in order, with its share of the nodes above them, or nothing if it is
/// stopped. Checkpoints and results of shards rely on this never changing.
std::optional<Ledger::Pass> share_of(const Matrix& matrix, const Settings& settings, Shard shard,
                                     const Stopper& stopper);

/// The branches that lead to a solution. Compared as lists, these give the tree's order.
std::vector<Index> route_to(const Matrix& matrix, const Settings& settings,
                            const Solution& solution);

}  // namespace gavotte::detail

#pragma once

#include <gavotte/long_search.hpp>
#include <support/stopper.hpp>

#include "checkpoint/snapshot.hpp"

namespace gavotte::detail {

/// Where a shard starts: its subtrees, and its share of the nodes above them. It gives nothing if
/// it is stopped. Stored checkpoints and results of shards rely on this never changing.
std::optional<Frontier> start_of_shard(const Matrix& matrix, const Settings& settings, Shard shard,
                                       const Stopper& stopper);

}  // namespace gavotte::detail

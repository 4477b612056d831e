#pragma once

#include <support/stopper.hpp>

#include "checkpoint/checkpoint_file.hpp"
#include "methods/method.hpp"

namespace gavotte::detail {

/// One search to run. What it refers to must outlive that.
struct Job {
    const Problem& problem;
    const Settings& settings;
    Goal goal;
    std::optional<Shard> shard;
    CheckpointFile& checkpoint;

    std::optional<std::uint64_t> limit = settings.limit;
    Stopper stopper{settings.stop, settings.time_limit};
    /// After this much, it ends as `stopped`.
    Effort most_effort = Method::no_budget;

    /// Where an earlier run left off.
    std::optional<Frontier> resume_from{};
    /// What to save when the search has reached a frontier.
    std::function<Snapshot(Frontier)> snapshot_at = [](Frontier frontier) {
        return Snapshot{std::move(frontier)};
    };
};

}  // namespace gavotte::detail

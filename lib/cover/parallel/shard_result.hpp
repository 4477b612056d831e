#pragma once

#include <gavotte/long_search.hpp>

#include "model/matrix.hpp"
#include "tree/progress.hpp"

namespace gavotte::detail {

constexpr Goal goal_of(Question question) {
    if (question == Question::first) return Goal::first;
    return question == Question::count ? Goal::count : Goal::cheapest;
}

/// What the record of one shard holds.
struct ShardSummary {
    static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

    struct Found : Merged::Found {
        /// From route_to(), so that solutions of different shards can be put in the tree's order.
        std::vector<Index> route{};
    };

    std::uint64_t search = 0;  // its fingerprint
    Shard shard{};
    Question question{};
    std::string label{};
    bool is_finished = false;
    std::uint64_t limit = no_limit, solutions = 0, nodes = 0;
    std::vector<Found> found{};
};

/// The record that merge() reads.
std::string write_shard_summary(const ShardSummary& summary);

}  // namespace gavotte::detail

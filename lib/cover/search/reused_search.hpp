#pragma once

#include <gavotte/solver.hpp>
#include <support/stopper.hpp>

#include "tree/work_sharing.hpp"

namespace gavotte::detail {

/// One question for a ReusedSearch.
struct Request {
    const Subproblem& assumptions;
    std::optional<std::uint64_t> limit;
    /// If not, the solutions are only counted.
    bool lists;
    const Stopper& stopper;
    Effort most_effort = std::numeric_limits<Effort>::max();
};

struct Response {
    Total total{};
    std::vector<Solution> solutions{};
    Effort effort = 0;
};

/// Answers with a search of its own, as the public calls do. The request's assumptions add to those
/// of the settings.
Response search_afresh(const Problem& problem, Settings settings, const Request& request);

/// Keeps a walk between questions, and starts it on the subtree of each. A question that takes far
/// longer than setting up does is handed to a fresh search, which has threads and other methods.
class ReusedSearch {
public:
    /// Throws std::invalid_argument if the settings have an observer or a checkpoint.
    ReusedSearch(const Problem& problem, Settings settings);
    ReusedSearch(const ReusedSearch&) = delete;
    ReusedSearch& operator=(const ReusedSearch&) = delete;

    Response answer(const Request& request);
    const Settings& settings() const { return settings_; }

private:
    struct Walker {
        Walker(const Matrix& matrix, const Settings& settings, Goal goal)
            : walk(matrix, settings, goal), sharing(walk, settings) {}

        Walk walk;
        WorkSharing sharing;
    };

    Walker& walker_for(const Request& request);
    Effort most_effort_alone() const;
    static Response walk(Walker& walker, const Request& request, Effort most_effort);

    Problem problem_;
    Settings settings_;
    std::optional<Walker> lister_, counter_;  // each made when it is first needed
};

}  // namespace gavotte::detail

#pragma once

#include <atomic>

#include "methods/method.hpp"
#include "tree/walk.hpp"

namespace gavotte::detail {

/// What the scheduler asks of a worker: to walk for one slice of time.
struct WorkRequest {
    /// What the worker is to give away at the end of the slice.
    enum class Share { nothing, old_branches, everything };

    /// One new subtree. Without it, the worker goes on with the one that it has.
    std::optional<Subtrees> start{};
    /// For Goal::cheapest.
    Cutoff cutoff{};
    std::chrono::microseconds slice{};
    /// With `everything`, it does not wait for the slice to end.
    Share share = Share::nothing;
};

/// What a worker has done for one request.
struct WorkReport {
    Progress progress{};
    std::vector<Solution> solutions{};
    /// The last in the tree's order come first.
    std::vector<Subtrees> given_away{};
    /// Whether it has nothing left of its subtree.
    bool is_done = false;
    /// Only local workers tell it.
    Effort effort = 0;
};

/// A measure of the memory that a solution takes.
inline std::size_t weight_of(const Solution& solution) { return solution.options.size() + 8; }

class Worker {
public:
    virtual ~Worker() = default;
    /// It may return before the end of its slice once `is_interrupted` is set.
    virtual WorkReport work(const WorkRequest& request,
                            const std::atomic<bool>& is_interrupted) = 0;
};

/// A worker that walks on the thread that calls it. It may take over a walk that is under way. The
/// matrix and the settings must outlive it.
std::unique_ptr<Worker> make_local_worker(const Matrix& matrix, const Settings& settings, Goal goal,
                                          std::unique_ptr<Walk> walk = nullptr);

/// The local worker for Goal::cheapest, which runs branch and bound in place of a walk.
std::unique_ptr<Worker> make_bounding_worker(const Matrix& matrix, const Settings& settings);

/// Workers that pass their requests on through Settings::crew: one for each request that may be in
/// flight. The problem and the settings must outlive them.
std::vector<std::unique_ptr<Worker>> make_proxy_workers(const Problem& problem,
                                                        const Settings& settings, Goal goal);

}  // namespace gavotte::detail

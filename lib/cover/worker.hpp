#pragma once

#include <atomic>

#include "walk.hpp"

namespace gavotte::detail {

/// What a team asks of a worker: to go on with its task for a slice of time.
struct Order {
    /// A new task: one branch.
    std::optional<Branches> start{};
    WideCost ceiling = no_ceiling;
    std::chrono::microseconds slice{};
    /// Whether to give away its big untried branches afterwards; or all of them, at once.
    bool sheds = false, halts = false;
};

struct News {
    Progress progress{};
    std::vector<Solution> found{};
    /// The last in the tree's order come first.
    std::vector<Branches> shed{};
    bool is_done = false;
};

/// A measure of the memory that solutions take.
inline std::size_t weight_of(const Solution& solution) { return solution.options.size() + 8; }

class Worker {
public:
    virtual ~Worker() = default;
    /// It may return early once `hurry` is set.
    virtual News work(const Order& order, const std::atomic<bool>& hurry) = 0;
};

/// Walks in this process. It may take over a walk that is under way. The matrix and the settings
/// must outlive it.
std::unique_ptr<Worker> local_worker(const Matrix& matrix, const Settings& settings, Goal goal,
                                     std::unique_ptr<Walk> walk = nullptr);

/// Passes its orders to a helper of the settings' crew.
std::unique_ptr<Worker> remote_worker(const Problem& problem, const Settings& settings, Goal goal,
                                      unsigned helper);

}  // namespace gavotte::detail

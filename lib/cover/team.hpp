#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "worker.hpp"

namespace gavotte::detail {

/// Workers that share one tree, and give its solutions in order. Each has a thread here, even if it
/// only waits for a helper elsewhere.
///
/// The tree's unfinished parts are a list of tasks, in order. Every few milliseconds each worker
/// sheds its big untried branches into the list, and an idle one takes the earliest branch there.
/// So all work near the front, which is where the first solution lies and what the reader waits
/// for.
class Team {
public:
    /// It searches some branches, or takes over a walk that is under way. The problem and the
    /// settings must outlive it.
    Team(const Problem& problem, const Settings& settings, Goal goal, WideCost ceiling,
         std::vector<Branches> rest, std::unique_ptr<Walk> walk = nullptr);
    ~Team();

    /// Waits a moment at most, and moves the next solutions to `found`, which must be empty.
    /// Returns false once the whole tree is done. Rethrows what a thread has thrown.
    bool poll(std::vector<Solution>& found, Progress& progress, WideCost ceiling);

    /// Halts everybody for a moment, and appends all that is still to be searched or given out.
    void list_rest(std::vector<Branches>& rest, Progress& progress);

private:
    using Lock = std::unique_lock<std::mutex>;

    struct Task {
        Branches waiting{};  // none, once a worker has it
        bool done = false;
        std::vector<Solution> found{};
        std::size_t weight = 0;  // of `found`
    };
    using Place = std::list<Task>::iterator;

    void recruit();
    void employ(std::unique_ptr<Worker> worker, std::chrono::microseconds slice,
                std::optional<Place> task);
    std::optional<Place> claim(Lock& lock, Order& order);
    void report(Lock& lock, Place task, News news);
    bool is_too_far_ahead(Place task) const;
    void collect(Progress& progress);

    const Problem& problem_;
    const Settings& settings_;
    Goal goal_;
    unsigned locals_;

    std::mutex mutex_;
    std::condition_variable for_reader_, for_workers_;
    std::list<Task> tasks_;
    std::size_t busy_ = 0;
    Progress progress_;
    WideCost ceiling_;
    std::exception_ptr error_;
    bool is_halted_ = false, is_dismissed_ = false;
    std::atomic<bool> hurry_ = false;  // either of those
    std::vector<std::jthread> threads_;
};

/// The subtree that holds just this solution.
Branches branch_to(const Matrix& matrix, const Solution& solution);

}  // namespace gavotte::detail

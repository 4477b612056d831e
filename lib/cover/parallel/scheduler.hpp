#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "methods/method.hpp"
#include "worker.hpp"

namespace gavotte::detail {

/// The tree, shared among workers, with its solutions still in the tree's order. Each worker has a
/// thread here, even one that only waits for another process.
///
/// The unfinished parts of the tree are a list of tasks, in order. Every few milliseconds each
/// worker may give its big untried branches back to the list, and an idle one takes the earliest
/// branch there. So the workers stay near the front, where the solutions lie that the driver is
/// waiting for.
class Scheduler : public Method {
public:
    /// It searches some subtrees, or takes over a walk that is under way. The problem and the
    /// settings must outlive it.
    Scheduler(const Problem& problem, const Settings& settings, Goal goal,
              std::vector<Subtrees> subtrees, std::unique_ptr<Walk> walk = nullptr,
              Cutoff cutoff = {});
    ~Scheduler() override;

    // These are for the driver's thread, and rethrow what a worker has thrown.

    /// Waits a moment at most for the next solutions. The workers go on between turns.
    void take_turn(Effort budget, TurnResult& turn) override;
    void set_cutoff(const Cutoff& cutoff) override;
    /// Halts the workers until each has given back all that it has.
    std::vector<Subtrees> remaining(Progress& progress) override;

private:
    using Lock = std::unique_lock<std::mutex>;

    /// Either some subtrees that wait for a worker, or one that a worker has taken.
    struct Task {
        Subtrees waiting{};
        bool is_done = false;
        std::vector<Solution> solutions{};  // that the driver has not had yet
        std::size_t weight = 0;             // of those solutions
    };
    using TaskList = std::list<Task>;

    void worker_loop(std::unique_ptr<Worker> worker, std::chrono::microseconds slice,
                     std::optional<TaskList::iterator> task);

    // These are called with the mutex held.
    TaskList::iterator next_with_solutions();
    bool has_news() { return tasks_.empty() || next_with_solutions() != tasks_.end(); }
    void lend_core(Lock& lock, TaskList::iterator task);
    void spawn_workers();
    bool wants_more_tasks() const;
    std::optional<TaskList::iterator> wait_for_task(Lock& lock, WorkRequest& request);
    void file_report(Lock& lock, TaskList::iterator task, WorkReport report);
    bool is_too_far_ahead(TaskList::iterator task) const;
    Progress take_progress();

    const Problem& problem_;
    const Settings& settings_;
    const Goal goal_;
    const unsigned local_workers_;
    const bool is_any_order_;

    /// It protects all the members below. Workers also read `is_interrupted_` without it.
    std::mutex mutex_;
    /// The driver waits for solutions at the front, the end, an error, or all workers to halt.
    std::condition_variable wake_driver_;
    /// A worker waits for a task, or for room for its solutions.
    std::condition_variable wake_workers_;
    TaskList tasks_;
    std::size_t busy_workers_ = 0;
    Progress progress_;  // that the driver has not had yet
    Effort effort_ = 0;  // the same
    Cutoff cutoff_;
    std::exception_ptr error_;
    bool is_saving_ = false, is_closing_ = false;
    std::atomic<bool> is_interrupted_ = false;  // while either of those is set
    bool is_driver_busy_ = false, is_lending_ = false;
    bool has_spawned_ = false;
    std::vector<std::jthread> threads_;
};

}  // namespace gavotte::detail

#pragma once

#include <atomic>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "walk.hpp"

namespace gavotte::detail {

/// Threads that share one tree, and give its solutions in order.
///
/// The tree's unfinished parts are a list of tasks, in order. Every few milliseconds each walk
/// sheds its big untried branches into the list, and an idle thread takes the earliest branch
/// there. So all work near the front, which is where the first solution lies and what the reader
/// waits for.
class Team {
public:
    /// Takes over a walk that is under way.
    Team(std::unique_ptr<Walk> walk, const Matrix& matrix, const Settings& settings, Goal goal,
         WideCost ceiling);
    ~Team();

    /// Waits a moment at most, and moves the next solutions to `found`, which must be empty.
    /// Returns false once the whole tree is done. Rethrows what a thread has thrown.
    bool poll(std::vector<Solution>& found, Progress& progress, WideCost ceiling);

private:
    using Clock = std::chrono::steady_clock;
    using Lock = std::unique_lock<std::mutex>;

    struct Task {
        Branches waiting{};  // none, once a thread has it
        bool done = false;
        std::vector<Solution> found{};
        std::size_t weight = 0;  // of `found`, in options
    };
    using Place = std::list<Task>::iterator;

    void work(std::unique_ptr<Walk> walk, std::optional<Place> task);
    std::optional<Place> claim(Subproblem& node, Index& option, WideCost& ceiling);
    void run(Walk& walk, Place task, Clock::duration slice);
    void report(Walk& walk, Place task, Task& news, std::vector<Branches> shed);
    bool is_too_far_ahead(Place task) const;

    const Matrix& matrix_;
    Settings settings_;
    Goal goal_;

    std::mutex mutex_;
    std::condition_variable for_reader_, for_workers_;
    std::list<Task> tasks_{1};
    Progress progress_;
    WideCost ceiling_;
    std::exception_ptr error_;
    std::atomic<bool> dismissed_ = false;
    std::vector<std::jthread> threads_;
};

}  // namespace gavotte::detail

#pragma once

#include <support/throttle.hpp>

#include "job.hpp"
#include "methods/method.hpp"

namespace gavotte::detail {

/// Runs a job: it gives a method turns, and hands out the solutions. Between the turns it sees to
/// the limits, the checkpoint and the reports of progress.
class Driver {
public:
    explicit Driver(Job job);
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    /// The next solution, or nothing at the end. When counting, solutions may be only counted and
    /// never returned.
    std::optional<Solution> next();

    const Progress& progress() const { return progress_; }
    /// The same, with what the methods beside the tree have counted.
    Total total() const;
    Effort effort() const { return effort_; }
    /// `stopped` until the search has ended in another way.
    Outcome outcome() const { return outcome_.value_or(Outcome::stopped); }

private:
    void start_from(std::optional<Frontier> frontier);
    std::optional<Frontier> first_frontier();

    bool has_solutions() const { return handed_out_ < turn_.solutions.size(); }
    Solution hand_out();
    void take_turn();
    void check_limits();
    void save(CheckpointFile::Moment moment);
    void end(Outcome outcome);

    Job job_;
    std::unique_ptr<Method> method_;  // null once there is nothing left to search
    TurnResult turn_;                 // the latest
    std::size_t handed_out_ = 0;      // of that turn's solutions
    Progress progress_;
    Count counted_;  // by other methods than the tree
    Effort effort_ = 0;
    std::optional<Outcome> outcome_;
    bool is_check_due_ = true;
    Throttle progress_throttle_;
};

}  // namespace gavotte::detail

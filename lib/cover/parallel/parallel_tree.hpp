#pragma once

#include <support/parallel.hpp>

#include "methods/tree_method.hpp"
#include "scheduler.hpp"

namespace gavotte::detail {

/// The tree, for settings that allow more than one worker. Most searches end before a thread could
/// start, so it walks on the caller's thread for a millisecond, and only then calls a scheduler.
class ParallelTree : public Method {
public:
    /// The problem and the settings must outlive it.
    ParallelTree(const Problem& problem, const Settings& settings, Goal goal)
        : problem_(problem),
          settings_(settings),
          goal_(goal),
          alone_(Matrix::of(problem), settings, goal) {}

    void take_turn(Effort budget, TurnResult& turn) override {
        if (budget > 0 && is_time_to_share())
            scheduler_.emplace(problem_, settings_, goal_, std::vector<Subtrees>(),
                               alone_.release_walk());
        current().take_turn(budget, turn);
        has_paused_ = turn.solutions.empty();
    }

private:
    using Clock = std::chrono::steady_clock;

    Method& current() { return scheduler_ ? static_cast<Method&>(*scheduler_) : alone_; }

    /// It is true once at most. Reading the clock after every solution would slow a long list.
    bool is_time_to_share() {
        if (!has_paused_ || has_decided_) return false;
        if (!first_pause_) first_pause_ = Clock::now();
        has_decided_ = Clock::now() - *first_pause_ >= std::chrono::milliseconds(1);
        return has_decided_ && thread_count(settings_.threads) + settings_.crew.size > 1;
    }

    const Problem& problem_;
    const Settings& settings_;
    Goal goal_;
    TreeMethod alone_;
    std::optional<Scheduler> scheduler_;
    bool has_paused_ = false, has_decided_ = false;
    std::optional<Clock::time_point> first_pause_;
};

}  // namespace gavotte::detail

#include "quest.hpp"

#include <support/parallel.hpp>

namespace gavotte::detail {

Quest::Quest(const Problem& problem, const Settings& settings, Goal goal)
    : problem_(problem),
      settings_(settings),
      goal_(goal),
      stopper_(settings.stop, settings.time_limit),
      walk_(std::make_unique<Walk>(Matrix::of(problem_), settings, goal)) {}

std::optional<Solution> Quest::next() {
    while (!outcome_) {
        if (settings_.limit && progress_.solutions >= *settings_.limit) {
            progress_.solutions = *settings_.limit;
            end(Outcome::limit_reached);
        } else if (team_ && given_ % 64 == 0 && !is_exhausted_ && stopper_.requested()) {
            end(Outcome::stopped);
        } else if (given_ < ready_.size()) {
            ++progress_.solutions;
            return std::move(ready_[given_++]);
        } else if (is_exhausted_) {
            end(Outcome::exhausted);
        } else {
            ready_.clear();
            given_ = 0;
            team_ ? wait_for_team() : walk_alone();
        }
    }
    return std::nullopt;
}

void Quest::walk_alone() {
    using namespace std::chrono_literals;
    const Walk::Event event = walk_->run();
    const Progress progress = walk_->collect();
    progress_.nodes += progress.nodes;
    progress_.solutions += progress.solutions;
    is_exhausted_ = event == Walk::Event::end;
    if (event == Walk::Event::solution) ready_.push_back(walk_->solution());
    if (event != Walk::Event::pause) return;

    if (stopper_.requested()) return end(Outcome::stopped);
    if (settings_.threads == 1) return;
    const Stopper::Clock::time_point now = Stopper::Clock::now();
    if (!first_pause_) first_pause_ = now;
    if (now - *first_pause_ < 1ms) return;
    settings_.threads = thread_count(settings_.threads);
    if (settings_.threads > 1)
        team_.emplace(std::move(walk_), Matrix::of(problem_), settings_, goal_, ceiling_);
}

void Quest::wait_for_team() { is_exhausted_ = !team_->poll(ready_, progress_, ceiling_); }

void Quest::lower_ceiling(WideCost ceiling) {
    ceiling_ = ceiling;
    if (walk_) walk_->lower_ceiling(ceiling);
}

void Quest::end(Outcome outcome) {
    outcome_ = outcome;
    team_.reset();
}

}  // namespace gavotte::detail

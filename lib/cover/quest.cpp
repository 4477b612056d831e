#include "quest.hpp"

#include <support/parallel.hpp>

#include <stdexcept>

namespace gavotte::detail {

Quest::Quest(const Problem& problem, const Settings& settings, Goal goal)
    : problem_(problem),
      settings_(settings),
      goal_(goal),
      stopper_(settings.stop, settings.time_limit) {
    constexpr std::uint64_t most_for_rival = 1000;  // it keeps every solution
    const Matrix& matrix = Matrix::of(problem_);
    if (settings.observer) {
        settings_.engine = gavotte::Engine::links;
        settings_.threads = 1;
    }
    if (settings_.engine == gavotte::Engine::sat) {
        if (goal == Goal::cheapest) throw std::invalid_argument("the sat engine takes no costs");
        sat_ = make_sat(matrix, settings_.assumptions, stopper_);
        if (!sat_) throw std::invalid_argument("the sat engine needs a build with CaDiCaL");
        return;
    }
    if (settings.any && !settings.filter && settings_.engine == gavotte::Engine::automatic &&
        goal != Goal::cheapest && settings.limit && *settings.limit <= most_for_rival) {
        rival_.emplace(matrix, settings_.assumptions, stopper_);
        goal_ = Goal::list;
    }
    walk_ = std::make_unique<Walk>(matrix, settings_, goal_);
}

std::optional<Solution> Quest::next() {
    while (!outcome_) {
        if (settings_.limit && progress_.solutions >= *settings_.limit) {
            progress_.solutions = *settings_.limit;
            end(Outcome::limit_reached);
        } else if (team_ && given_ % 64 == 0 && !is_exhausted_ && stopper_.requested()) {
            end(Outcome::stopped);
        } else if (given_ < ready_.size()) {
            Solution& solution = ready_[given_++];
            if (rival_ && !rival_->is_new(solution)) continue;
            ++progress_.solutions;
            return std::move(solution);
        } else if (is_exhausted_) {
            end(Outcome::exhausted);
        } else {
            ready_.clear();
            given_ = 0;
            if (rival_) take(rival_->take_turn(effort_));
            if (!ready_.empty() || is_exhausted_) continue;
            sat_ ? ask_sat() : team_ ? wait_for_team() : walk_alone();
        }
    }
    return std::nullopt;
}

void Quest::walk_alone() {
    using namespace std::chrono_literals;
    const Walk::Halt halt = walk_->run();
    const Progress progress = walk_->collect();
    progress_.nodes += progress.nodes;
    progress_.solutions += progress.solutions;
    effort_ = walk_->effort();
    is_exhausted_ = halt == Walk::Halt::end;
    if (halt == Walk::Halt::solution) ready_.push_back(walk_->solution());
    if (halt != Walk::Halt::pause) return;

    if (stopper_.requested()) return end(Outcome::stopped);
    if (settings_.threads == 1) return;
    const Stopper::Clock::time_point now = Stopper::Clock::now();
    if (!first_pause_) first_pause_ = now;
    if (now - *first_pause_ < 1ms) return;
    settings_.threads = thread_count(settings_.threads);
    if (settings_.threads > 1)
        team_.emplace(std::move(walk_), Matrix::of(problem_), settings_, goal_, ceiling_);
}

void Quest::wait_for_team() {
    is_exhausted_ = !team_->poll(ready_, progress_, ceiling_);
    effort_ += 10'000;  // the length of a poll
}

void Quest::ask_sat() {
    if (stopper_.requested()) return end(Outcome::stopped);
    take(sat_->next(std::nullopt));
    if (ready_.empty()) return;
    sat_->exclude(ready_.back());
    if (settings_.filter && !settings_.filter(ready_.back())) ready_.clear();
}

void Quest::take(Sat::Finding finding) {
    if (finding.solution) ready_.push_back(std::move(*finding.solution));
    is_exhausted_ = finding.is_exhausted;
}

void Quest::lower_ceiling(WideCost ceiling) {
    ceiling_ = ceiling;
    if (walk_) walk_->lower_ceiling(ceiling);
}

void Quest::end(Outcome outcome) {
    outcome_ = outcome;
    team_.reset();
}

}  // namespace gavotte::detail

#include "quest.hpp"

#include <support/parallel.hpp>

#include <stdexcept>

#include "long/split.hpp"

namespace gavotte::detail {

using namespace std::chrono_literals;

// ---- Starting

Quest::Quest(const Problem& problem, const Settings& settings, Goal goal, Journal& journal,
             WideCost ceiling)
    : problem_(problem),
      settings_(settings),
      goal_(goal),
      journal_(journal),
      stopper_(settings.stop, settings.time_limit),
      ceiling_(ceiling) {
    using enum gavotte::Engine;
    constexpr std::uint64_t most_for_rival = 1000;  // it keeps every solution
    if (journal.has_file() || journal.shard) {
        if (settings.engine == sat || settings.observer)
            throw std::invalid_argument(
                "a checkpoint or a shard takes neither the sat engine nor an observer");
        start_from_journal();
        return;
    }
    if (settings.observer) {
        settings_.engine = links;
        settings_.threads = 1;
        settings_.crew = {};
        if (goal == Goal::cheapest) throw std::invalid_argument("cheapest() takes no observer");
        goal_ = Goal::list;  // so that it ends exactly at a limit
    }
    if (settings_.engine == sat) {
        start_sat();
        return;
    }
    if (settings.any && !settings.filter && settings_.engine == automatic &&
        goal != Goal::cheapest && settings.limit && *settings.limit <= most_for_rival) {
        rival_.emplace(Matrix::of(problem_), settings_.assumptions, stopper_);
        goal_ = Goal::list;
    }
    walk_ = std::make_unique<Walk>(Matrix::of(problem_), settings_, goal_);
    walk_->lower_ceiling(ceiling);
}

void Quest::start_sat() {
    if (goal_ == Goal::cheapest) throw std::invalid_argument("the sat engine takes no costs");
    sat_ = make_sat(Matrix::of(problem_), settings_.assumptions, stopper_);
    if (!sat_) throw std::invalid_argument("the sat engine needs a build with CaDiCaL");
}

void Quest::start_from_journal() {
    std::optional<Ledger::Pass> pass = journal_.ledger.pass;
    if (!pass)
        pass = journal_.shard ? share_of(Matrix::of(problem_), settings_, *journal_.shard, stopper_)
                              : Ledger::Pass{.rest = {{{}, {none}}}};
    if (!pass) {
        outcome_ = Outcome::stopped;
        return;
    }
    progress_ = pass->progress;
    is_exhausted_ = pass->rest.empty();
    // A file that cannot be written is better found out now than in a day.
    if (!journal_.ledger.pass && journal_.is_due()) journal_.save(progress_, pass->rest);
    if (!is_exhausted_) team_.emplace(problem_, settings_, goal_, ceiling_, std::move(pass->rest));
}

// ---- Searching

std::optional<Solution> Quest::next() {
    while (!outcome_) {
        if (team_ && given_ % 64 == 0) attend();
        if (outcome_) break;
        if (settings_.limit && progress_.solutions >= *settings_.limit) {
            progress_.solutions = *settings_.limit;
            end(Outcome::limit_reached);
        } else if (given_ < ready_.size()) {
            Solution& solution = ready_[given_++];
            if (rival_ && !rival_->is_new(solution)) continue;
            ++progress_.solutions;
            return std::move(solution);
        } else if (is_exhausted_) {
            end(Outcome::exhausted);
        } else {
            search_on();
        }
    }
    return std::nullopt;
}

void Quest::search_on() {
    ready_.clear();
    given_ = 0;
    if (team_) attend();
    if (rival_ && !outcome_) take(rival_->take_turn(effort_));
    if (!ready_.empty() || is_exhausted_ || outcome_) return;
    if (sat_) return ask_sat();
    if (!team_) return walk_alone();
    is_exhausted_ = !team_->poll(ready_, progress_, ceiling_);
    effort_ += 10'000;  // the length of a poll
}

void Quest::walk_alone() {
    const Walk::Halt halt = walk_->run();
    progress_ += walk_->collect();
    effort_ = walk_->effort();
    is_exhausted_ = halt == Walk::Halt::end;
    if (halt == Walk::Halt::solution) ready_.push_back(walk_->solution());
    if (halt != Walk::Halt::pause) return;

    attend();
    if (outcome_ || (settings_.threads == 1 && settings_.crew.size == 0)) return;
    const Stopper::Clock::time_point now = Stopper::Clock::now();
    if (!first_pause_) first_pause_ = now;
    if (now - *first_pause_ < 1ms) return;
    settings_.threads = thread_count(settings_.threads);
    if (settings_.threads + settings_.crew.size > 1)
        team_.emplace(problem_, settings_, goal_, ceiling_, std::vector<Branches>(),
                      std::move(walk_));
}

void Quest::ask_sat() {
    attend();
    if (outcome_) return;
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

// ---- Between steps

// Every solution that has been given out has been dealt with by now, so it is safe to save.
void Quest::attend() {
    if (is_exhausted_ || (settings_.limit && progress_.solutions >= *settings_.limit)) return;
    if (stopper_.requested()) return end(Outcome::stopped);
    if (journal_.is_due()) save();
    if (!settings_.on_progress || Stopper::Clock::now() - last_told_ < 100ms) return;
    settings_.on_progress({progress_.solutions, false, Outcome::stopped, progress_.nodes});
    last_told_ = Stopper::Clock::now();
}

void Quest::save() {
    std::vector<Branches> rest;
    if (team_) {
        for (const Solution& solution : std::span(ready_).subspan(given_))
            rest.push_back(branch_to(Matrix::of(problem_), solution));
        team_->list_rest(rest, progress_);
    }
    journal_.save(progress_, std::move(rest));
}

void Quest::end(Outcome outcome) {
    outcome_ = outcome;
    if (outcome != Outcome::stopped) team_.reset();
    try {
        if (journal_.has_file()) save();
    } catch (const std::system_error&) {
        // The answer matters more than its record, and the last checkpoint still leads to it.
        if (outcome == Outcome::stopped) throw;
    }
    team_.reset();
    if (settings_.limit) progress_.solutions = std::min(progress_.solutions, *settings_.limit);
}

}  // namespace gavotte::detail

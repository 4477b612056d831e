#pragma once

#include <support/stopper.hpp>

#include "sat/rival.hpp"
#include "team.hpp"

namespace gavotte::detail {

/// A walk of the whole tree with the limits that may end it early. If it lasts, and the settings
/// allow, it is handed to a team. First, all, count and cheapest are all built on this.
class Quest {
public:
    Quest(const Problem& problem, const Settings& settings, Goal goal);
    Quest(const Quest&) = delete;
    Quest& operator=(const Quest&) = delete;

    /// The next solution, or nothing at the end. A count may skip some, or all.
    std::optional<Solution> next();

    void lower_ceiling(WideCost ceiling);

    std::uint64_t found() const { return progress_.solutions; }
    std::uint64_t nodes() const { return progress_.nodes; }
    Outcome outcome() const { return outcome_.value_or(Outcome::stopped); }

private:
    /// These move some solutions to `ready_`, or stop for a look at the limits.
    void walk_alone();
    void wait_for_team();
    void ask_sat();
    void take(Sat::Finding finding);

    void end(Outcome outcome);

    Problem problem_;
    Settings settings_;
    Goal goal_;
    Stopper stopper_;
    std::unique_ptr<Walk> walk_;
    std::optional<Team> team_;
    std::unique_ptr<Sat> sat_;  // in place of the walk
    std::optional<Rival> rival_;
    std::uint64_t effort_ = 0;
    std::optional<Stopper::Clock::time_point> first_pause_;

    std::vector<Solution> ready_;
    std::size_t given_ = 0;  // of those
    WideCost ceiling_ = no_ceiling;
    Progress progress_;
    bool is_exhausted_ = false;
    std::optional<Outcome> outcome_;
};

}  // namespace gavotte::detail

#pragma once

#include <support/stopper.hpp>

#include "team.hpp"

namespace gavotte::detail {

/// A walk of the whole tree with the limits that may end it early. If it lasts, and the settings
/// allow, it is handed to a team. First, all, count and cheapest are all built on this.
class Quest {
public:
    Quest(const Problem& problem, const Settings& settings, Goal goal);

    /// The next solution, or nothing at the end. A count goes to the end at once.
    std::optional<Solution> next();

    void lower_ceiling(WideCost ceiling);

    std::uint64_t found() const { return progress_.solutions; }
    std::uint64_t nodes() const { return progress_.nodes; }
    Outcome outcome() const { return outcome_.value_or(Outcome::stopped); }

private:
    /// Both move some solutions to `ready_`, or stop for a look at the limits.
    void walk_alone();
    void wait_for_team();
    void end(Outcome outcome);

    Problem problem_;
    Settings settings_;
    Goal goal_;
    Stopper stopper_;
    std::unique_ptr<Walk> walk_;
    std::optional<Team> team_;
    std::optional<Stopper::Clock::time_point> first_pause_;

    std::vector<Solution> ready_;
    std::size_t given_ = 0;  // of those
    WideCost ceiling_ = no_ceiling;
    Progress progress_;
    bool is_exhausted_ = false;
    std::optional<Outcome> outcome_;
};

}  // namespace gavotte::detail

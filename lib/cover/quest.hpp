#pragma once

#include "long/journal.hpp"
#include "sat/rival.hpp"
#include "team.hpp"

namespace gavotte::detail {

/// A walk of the tree with the limits that may end it early. If it lasts, and the settings allow,
/// it is handed to a team. First, all, count and cheapest are all built on this.
class Quest {
public:
    /// It goes on from where the journal says, and keeps that up to date. The journal must outlive
    /// it.
    Quest(const Problem& problem, const Settings& settings, Goal goal, Journal& journal,
          WideCost ceiling = no_ceiling);
    Quest(const Quest&) = delete;
    Quest& operator=(const Quest&) = delete;

    /// The next solution, or nothing at the end. A count may skip some, or all.
    std::optional<Solution> next();

    void lower_ceiling(WideCost ceiling);

    std::uint64_t found() const { return progress_.solutions; }
    std::uint64_t nodes() const { return progress_.nodes; }
    Outcome outcome() const { return outcome_.value_or(Outcome::stopped); }

private:
    void start_sat();
    void start_from_journal();

    /// These move some solutions to `ready_`, or return after a moment.
    void search_on();
    void walk_alone();
    void ask_sat();
    void take(Sat::Finding finding);

    void attend();
    void save();
    void end(Outcome outcome);

    Problem problem_;
    Settings settings_;
    Goal goal_;
    Journal& journal_;
    Stopper stopper_;
    WideCost ceiling_;

    // One of these three searches, perhaps beside a rival.
    std::unique_ptr<Walk> walk_;
    std::optional<Team> team_;
    std::unique_ptr<Sat> sat_;
    std::optional<Rival> rival_;
    std::uint64_t effort_ = 0;

    std::vector<Solution> ready_;
    std::size_t given_ = 0;  // of those
    Progress progress_;
    bool is_exhausted_ = false;
    std::optional<Outcome> outcome_;
    std::optional<Stopper::Clock::time_point> first_pause_;
    Stopper::Clock::time_point last_told_{};
};

}  // namespace gavotte::detail

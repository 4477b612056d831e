// Branch and bound. The tree's order is fixed, so the first solutions may be dear, and a search
// that only improves on them would take many small steps down. Instead, a few passes aim low: each
// looks only below a ceiling, and the first to find enough solutions there has found the cheapest.
#include <support/concat.hpp>

#include <map>
#include <set>
#include <stdexcept>

#include "quest.hpp"
#include "questions.hpp"

namespace gavotte {
namespace {

using namespace detail;

/// The cheapest solutions of a pass. A multimap keeps equals in the order they came.
using Shortlist = std::multimap<WideCost, Solution>;

WideCost dearest(const Shortlist& list) { return list.rbegin()->first; }

class Passes {
public:
    Passes(const Problem& problem, const Settings& settings, std::optional<Shard> shard)
        : problem_(problem),
          settings_(settings),
          stopper_(settings.stop, settings.time_limit),
          wanted_(settings.limit.value_or(1)),
          journal_(problem, settings, "cheapest", shard) {}

    Ranking run() {
        constexpr std::array shifts{8, 6, 4, 2, 0};
        if (wanted_ == 0) return {.complete = true};
        Ledger& ledger = journal_.ledger;
        Shortlist best = shortlist_of(ledger.best);
        if (ledger.passes == 0) {
            best = pass(no_ceiling, wanted_);
            if (best.size() < wanted_) return ranking(best);
            const Settings unwatched{.assumptions = settings_.assumptions};
            const double floor = Walk(Matrix::of(problem_), unwatched, Goal::cheapest).root_floor();
            ledger.enough = dearest(best) + 1;
            ledger.least = std::min(static_cast<WideCost>(std::max(floor, 0.0)), ledger.enough - 1);
            end_pass(best);
        }
        for (WideCost ceiling = 0; ledger.passes <= shifts.size(); end_pass(best)) {
            const WideCost next =
                ledger.least +
                std::max<WideCost>((ledger.enough - ledger.least) >> shifts[ledger.passes - 1], 1);
            if (std::exchange(ceiling, next) == next) continue;
            Shortlist found = pass(ceiling, std::nullopt);
            if (complete_ && found.size() == wanted_) return ranking(found);
            best = merged(std::move(found), best);
            if (!complete_) break;
        }
        return ranking(best);
    }

private:
    /// Looks at up to `limit` solutions, each cheaper than the ceiling and than the shortlist.
    Shortlist pass(WideCost ceiling, std::optional<std::uint64_t> limit) {
        settings_.limit = limit;
        settings_.time_limit = stopper_.time_left();
        Shortlist list =
            journal_.ledger.pass ? shortlist_of(journal_.ledger.pass->kept) : Shortlist();
        journal_.kept = [&] { return solutions_of(list); };
        Quest quest(problem_, settings_, Goal::cheapest, journal_,
                    list.size() == wanted_ ? dearest(list) : ceiling);
        while (std::optional<Solution> solution = quest.next()) {
            const WideCost cost = cost_of(*solution);
            list.emplace(cost, std::move(*solution));
            if (list.size() > wanted_) list.erase(std::prev(list.end()));
            if (list.size() == wanted_) quest.lower_ceiling(dearest(list));
        }
        nodes_ = journal_.ledger.nodes + quest.nodes();
        complete_ = quest.outcome() != Outcome::stopped;
        return list;
    }

    void end_pass(const Shortlist& best) {
        Ledger& ledger = journal_.ledger;
        ledger.pass.reset();
        ++ledger.passes;
        ledger.nodes = nodes_;
        ledger.best = solutions_of(best);
    }

    WideCost cost_of(const Solution& solution) const {
        WideCost cost = 0;
        for (const Option option : solution) cost += problem_.cost(option);
        return cost;
    }

    Shortlist shortlist_of(const std::vector<Solution>& solutions) const {
        Shortlist list;
        for (const Solution& solution : solutions) list.emplace(cost_of(solution), solution);
        return list;
    }

    static std::vector<Solution> solutions_of(const Shortlist& list) {
        std::vector<Solution> solutions;
        for (const auto& [cost, solution] : list) solutions.push_back(solution);
        return solutions;
    }

    /// The cheapest of both, each once: what there is to show if the search is stopped.
    Shortlist merged(Shortlist list, const Shortlist& other) const {
        std::set<std::vector<Option>> seen;
        for (const auto& [cost, solution] : list) seen.insert(solution.options);
        for (const auto& [cost, solution] : other)
            if (!seen.contains(solution.options)) list.emplace(cost, solution);
        while (list.size() > wanted_) list.erase(std::prev(list.end()));
        return list;
    }

    Ranking ranking(Shortlist& list) const {
        constexpr Cost most = std::numeric_limits<Cost>::max();
        Ranking ranking{.complete = complete_, .nodes = nodes_};
        for (auto& [cost, solution] : list) {
            if (cost <= most)
                ranking.solutions.push_back({std::move(solution), static_cast<Cost>(cost)});
            else if (complete_)
                throw std::overflow_error(
                    concat("a solution costs more than ", most, ", the most that a cost can be"));
        }
        return ranking;
    }

    const Problem& problem_;
    Settings settings_;
    Stopper stopper_;
    std::uint64_t wanted_;
    Journal journal_;
    std::uint64_t nodes_ = 0;
    bool complete_ = false;
};

}  // namespace

Ranking detail::cheapest_in(const Problem& problem, const Settings& settings,
                            std::optional<Shard> shard) {
    return Passes(problem, settings, shard).run();
}

}  // namespace gavotte

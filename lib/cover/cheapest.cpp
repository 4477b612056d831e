// Branch and bound. The tree's order is fixed, so the first solutions may be dear, and a search
// that only improves on them would take many small steps down. Instead, a few passes aim low: each
// looks only below a ceiling, and the first to find enough solutions there has found the cheapest.
#include <support/concat.hpp>

#include <map>
#include <set>
#include <stdexcept>

#include "quest.hpp"

namespace gavotte {
namespace {

using namespace detail;

/// The cheapest solutions of a pass. A multimap keeps equals in the order they came.
using Shortlist = std::multimap<WideCost, Solution>;

WideCost dearest(const Shortlist& list) { return list.rbegin()->first; }

class Passes {
public:
    Passes(const Problem& problem, const Settings& settings)
        : problem_(problem),
          settings_(settings),
          stopper_(settings.stop, settings.time_limit),
          wanted_(settings.limit.value_or(1)) {}

    Ranking run() {
        if (wanted_ == 0) return {.complete = true};
        Shortlist best = pass(no_ceiling, wanted_);
        if (best.size() < wanted_) return ranking(best);

        const WideCost enough = dearest(best) + 1;
        const Settings unwatched{.assumptions = settings_.assumptions};
        const double floor = Walk(Matrix::of(problem_), unwatched, Goal::cheapest).root_floor();
        const WideCost least = std::min(static_cast<WideCost>(std::max(floor, 0.0)), enough - 1);
        WideCost ceiling = 0;
        for (const int shift : {8, 6, 4, 2, 0}) {
            const WideCost next = least + std::max<WideCost>((enough - least) >> shift, 1);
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
        Quest quest(problem_, settings_, Goal::cheapest);
        quest.lower_ceiling(ceiling);
        Shortlist list;
        while (std::optional<Solution> solution = quest.next()) {
            WideCost cost = 0;
            for (const Option option : *solution) cost += problem_.cost(option);
            list.emplace(cost, std::move(*solution));
            if (list.size() > wanted_) list.erase(std::prev(list.end()));
            if (list.size() == wanted_) quest.lower_ceiling(dearest(list));
        }
        nodes_ += quest.nodes();
        complete_ = quest.outcome() != Outcome::stopped;
        return list;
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
    std::uint64_t nodes_ = 0;
    bool complete_ = false;
};

}  // namespace

Ranking cheapest(const Problem& problem, const Settings& settings) {
    return Passes(problem, settings).run();
}

}  // namespace gavotte

// cheapest(): it picks a search, gives it turns, and sees to the limits, the reports and the
// checkpoint.
#include <support/refuse.hpp>
#include <support/spelling.hpp>
#include <support/throttle.hpp>

#include "choose_method.hpp"
#include "lineup.hpp"
#include "model/usage.hpp"
#include "parallel/shard_split.hpp"
#include "part_by_part.hpp"
#include "questions.hpp"

namespace gavotte {

using namespace detail;

namespace {

constexpr Cost highest_cost = std::numeric_limits<Cost>::max();

/// For a solution whose options are in rising order.
bool lies_in(const Solution& solution, const Subproblem& subproblem) {
    const auto is_held = [&](Option option) {
        return std::ranges::binary_search(solution, option);
    };
    return std::ranges::all_of(subproblem.taken, is_held) &&
           std::ranges::none_of(subproblem.banned, is_held);
}

/// It also puts the options in order. Its errors name items, since callers number options in
/// different ways.
void check_start(const Matrix& matrix, Settings& settings) {
    if (!settings.start_solution) return;
    const auto named = [&](Index item) { return "the item " + in_quotes(matrix.item_names[item]); };
    Usage usage(matrix);
    Solution start;
    for (const Index option : Assumed::as_set(matrix, settings.start_solution->options)) {
        if (!matrix.has_primary_item(option))
            refuse("the start holds an option that has no primary item");
        if (const Index item = usage.obstacle(option); item != none)
            refuse("the start is no solution: too many of its options hold ", named(item));
        usage.add(option);
        start.options.push_back({option});
    }
    if (const Index item = usage.short_item(); item != none)
        refuse("the start is no solution: too few of its options hold ", named(item),
               ", which has ", usage.uses(item), " and needs ", matrix.items[item].least);
    if (!lies_in(start, {.taken = settings.assumptions.taken}))
        refuse("the start lacks an option that must be taken");
    if (!lies_in(start, {.banned = settings.assumptions.banned}))
        refuse("the start holds an option that is banned");
    if (settings.filter && !settings.filter(start))
        refuse("the start is a solution that the filter rejects");
    settings.start_solution = std::move(start);
}

CostBounds bounds_of(CostSearch& search) {
    CostBounds bounds{static_cast<Cost>(std::min<WideCost>(search.lower_bound(), highest_cost))};
    if (const Shortlist& list = search.list();
        list.size() > 0 && list.begin()->cost <= highest_cost)
        bounds.best = static_cast<Cost>(list.begin()->cost);
    return bounds;
}

/// A solution whose cost does not fit a Cost is left out of a ranking that is not complete, and
/// makes a complete one throw.
BoundedRanking ranking_of(CostSearch& search) {
    Ranking ranking{.complete = search.is_done(), .nodes = search.nodes()};
    for (const Shortlist::Entry& entry : search.list()) {
        if (entry.cost <= highest_cost)
            ranking.solutions.push_back({entry.solution, static_cast<Cost>(entry.cost)});
        else if (ranking.complete)
            throw std::overflow_error(concat("a solution costs more than ", highest_cost,
                                             ", the most that a cost can be"));
    }
    return {std::move(ranking), bounds_of(search).lower_bound};
}

/// Gives the search turns until it is done or stopped.
void run(CostSearch& search, const Job& job, const std::function<void()>& before_turn) {
    const Settings& settings = job.settings;
    Throttle throttle;
    const auto report = [&] {
        if (settings.on_bounds) settings.on_bounds(bounds_of(search));
        if (settings.on_progress)
            settings.on_progress({search.list().size(), false, Outcome::stopped, search.nodes()});
    };
    for (before_turn(); !search.is_done() && !job.stopper.requested(); before_turn()) {
        if (settings.on_bounds || settings.on_progress) throttle.run(report);
        search.take_turn();
    }
    if (settings.on_bounds) settings.on_bounds(bounds_of(search));
    if (settings.on_method && (search.is_done() || search.list().size() > 0))
        settings.on_method({search.method(), true});
}

BoundedRanking minimise(const Job& job, std::vector<Subtrees> scope) {
    using enum CheckpointFile::Moment;
    CheckpointFile& checkpoint = job.checkpoint;
    Minimiser minimiser(job.problem, job.settings, job.stopper, std::move(scope));
    if (std::optional<Snapshot> saved = checkpoint.load()) minimiser.resume(std::move(*saved));
    run(minimiser, job, [&] {
        if (checkpoint.is_save_due()) checkpoint.save(minimiser.snapshot(), running);
    });
    if (checkpoint.is_in_use())
        checkpoint.save(minimiser.snapshot(), minimiser.is_done() ? ended : stopped);
    return ranking_of(minimiser);
}

// Solutions from other shards serve to cut the search, and those shards report them.
BoundedRanking minimise_shard(const Job& job) {
    const std::optional<Frontier> shard =
        start_of_shard(Matrix::of(job.problem), job.settings, *job.shard, job.stopper);
    if (!shard) return {};
    BoundedRanking result = minimise(job, shard->remaining);
    std::erase_if(result.ranking.solutions, [&](const Ranked& ranked) {
        return std::ranges::none_of(shard->remaining, [&](const Subtrees& part) {
            return lies_in(ranked.solution, part.node);
        });
    });
    return result;
}

}  // namespace

BoundedRanking detail::cheapest_in(Query query) {
    auto& [problem, settings, shard] = query;
    CheckpointFile checkpoint(problem, settings, Goal::cheapest, shard);
    const Job job{problem, settings, Goal::cheapest, shard, checkpoint};
    if (settings.limit == 0) return {{.complete = true}};
    check_settings(job);
    check_start(Matrix::of(problem), settings);
    // Stored work may be taken up by a search that wants the tree's order.
    settings.any &= !shard && !checkpoint.is_in_use();
    if (shard) return minimise_shard(job);
    if (allows_other_methods(settings) && !settings.filter && !checkpoint.is_in_use()) {
        if (const auto search = search_part_by_part(problem, settings, job.stopper)) {
            run(*search, job, [] {});
            return ranking_of(*search);
        }
    }
    return minimise(job, {Subtrees::whole_tree()});
}

BoundedRanking cheapest_with_bound(const Problem& problem, const Settings& settings) {
    return cheapest_in({problem, settings});
}

Ranking cheapest(const Problem& problem, const Settings& settings) {
    return cheapest_with_bound(problem, settings).ranking;
}

}  // namespace gavotte

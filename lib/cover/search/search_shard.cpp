#include <support/refuse.hpp>

#include "checkpoint/problem_record.hpp"
#include "parallel/shard_result.hpp"
#include "parallel/shard_split.hpp"
#include "questions.hpp"
#include "tree/cursor.hpp"

namespace gavotte {

using namespace detail;

namespace {

/// The shard's first solution, or its cheapest ones.
Ranking find_in_shard(const Problem& problem, const Settings& settings, const ShardSettings& part) {
    if (part.question == Question::cheapest)
        return cheapest_in({problem, settings, part.shard}).ranking;
    const Result result = first_in({problem, settings, part.shard});
    Ranking ranking{{}, result.complete, result.nodes};
    if (result.solution) ranking.solutions.push_back({*result.solution});
    return ranking;
}

}  // namespace

ShardResult search_shard(const Problem& problem, const Settings& settings,
                         const ShardSettings& part) {
    const auto [number, count] = part.shard;
    if (number < 1 || number > count || count > most_shards)
        refuse("there is no shard ", number, " of ", count);
    const std::string question = concat(name_of(goal_of(part.question)), ' ', part.label);
    ShardSummary summary{fingerprint(problem, settings, question), part.shard, part.question,
                         part.label};

    Total total;
    if (part.question == Question::count) {
        total = count_in({problem, settings, part.shard});
        summary.limit = settings.limit.value_or(ShardSummary::no_limit);
    } else {
        const Ranking ranking = find_in_shard(problem, settings, part);
        total = {ranking.solutions.size(), ranking.complete, ranking.outcome(), ranking.nodes};
        summary.limit = part.question == Question::cheapest ? settings.limit.value_or(1) : 1;
        for (const auto& [solution, cost] : ranking.solutions)
            summary.found.push_back({{solution, cost, part.describe ? part.describe(solution) : ""},
                                     Cursor(Matrix::of(problem), settings).route_to(solution)});
    }
    summary.is_finished = total.outcome != Outcome::stopped;
    summary.solutions = *total.solutions.to_uint64();
    summary.nodes = total.nodes;
    return {write_shard_summary(summary), total};
}

}  // namespace gavotte

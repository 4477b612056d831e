#include <gavotte/search.hpp>

#include "driver.hpp"
#include "questions.hpp"

namespace gavotte {

using namespace detail;

namespace {

/// A job that goes on from its checkpoint, for the calls that keep nothing there but the frontier.
Job resumed(Job job) {
    if (std::optional<Snapshot> saved = job.checkpoint.load())
        job.resume_from = std::move(saved->frontier);
    return job;
}

}  // namespace

// ---- All the solutions

struct Search::State {
    explicit State(Query its_query) : query(std::move(its_query)) {}

    Query query;
    CheckpointFile checkpoint{query.problem, query.settings, Goal::all, {}};
    Driver driver{resumed({query.problem, query.settings, Goal::all, {}, checkpoint})};
};

Search::Search(std::unique_ptr<State> state) : state_(std::move(state)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

std::optional<Solution> Search::next() {
    return current_ ? std::exchange(current_, std::nullopt) : state_->driver.next();
}
Outcome Search::outcome() const { return state_->driver.outcome(); }
std::uint64_t Search::found() const { return state_->driver.progress().solutions; }
std::uint64_t Search::nodes() const { return state_->driver.progress().nodes; }

Search solutions(const Problem& problem, const Settings& settings) {
    return Search(std::make_unique<Search::State>(Query{problem, settings}));
}

// ---- The first

Result detail::first_in(Query query) {
    query.settings.limit = 1;
    const auto& [problem, settings, shard] = query;
    CheckpointFile checkpoint(problem, settings, Goal::first, shard);
    Job job{problem, settings, Goal::first, shard, checkpoint};
    std::vector<Solution> found;
    if (std::optional<Snapshot> saved = checkpoint.load()) {
        job.resume_from = std::move(saved->frontier);
        found = std::move(saved->kept);
    }
    job.snapshot_at = [&](Frontier frontier) { return Snapshot{std::move(frontier), found}; };

    Driver driver(std::move(job));
    while (std::optional<Solution> solution = driver.next()) found.push_back(std::move(*solution));
    const std::uint64_t nodes = driver.progress().nodes;
    if (found.empty()) return {std::nullopt, driver.outcome() == Outcome::exhausted, nodes};
    return {std::move(found.front()), true, nodes};
}

Result solve(const Problem& problem, const Settings& settings) {
    return first_in({problem, settings});
}

// ---- Their number

Total detail::count_in(const Query& query) {
    const auto& [problem, settings, shard] = query;
    CheckpointFile checkpoint(problem, settings, Goal::count, shard);
    Driver driver(resumed({problem, settings, Goal::count, shard, checkpoint}));
    while (driver.next()) continue;
    return driver.total();
}

Total count(const Problem& problem, const Settings& settings) {
    return count_in({problem, settings});
}

}  // namespace gavotte

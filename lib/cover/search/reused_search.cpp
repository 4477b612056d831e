#include "reused_search.hpp"

#include "driver.hpp"

namespace gavotte::detail {

Response search_afresh(const Problem& problem, Settings settings, const Request& request) {
    auto& [taken, banned] = settings.assumptions;
    std::ranges::copy(request.assumptions.taken, std::back_inserter(taken));
    std::ranges::copy(request.assumptions.banned, std::back_inserter(banned));
    settings.limit = request.limit;
    const Goal goal = request.lists ? Goal::all : Goal::count;
    CheckpointFile no_file(problem, settings, goal, {});
    Job job{problem, settings, goal, {}, no_file, request.limit, request.stopper};
    job.most_effort = request.most_effort;

    Driver driver(std::move(job));
    Response response;
    while (std::optional<Solution> solution = driver.next())
        if (request.lists) response.solutions.push_back(std::move(*solution));
    response.total = driver.total();
    response.effort = driver.effort();
    return response;
}

ReusedSearch::ReusedSearch(const Problem& problem, Settings settings)
    : problem_(problem), settings_(std::move(settings)) {
    if (settings_.observer || !settings_.checkpoint.path.empty())
        throw std::invalid_argument("a Solver takes neither an observer nor a checkpoint");
}

Response ReusedSearch::answer(const Request& request) {
    if (settings_.engine == Engine::sat || (settings_.any && settings_.seed))
        return search_afresh(problem_, settings_, request);
    const Effort alone = std::min(most_effort_alone(), request.most_effort);
    Response quick = walk(walker_for(request), request, alone);
    if (quick.total.outcome != Outcome::stopped || quick.effort >= request.most_effort ||
        request.stopper.requested())
        return quick;
    Response slow = search_afresh(problem_, settings_, request);
    slow.effort += quick.effort;
    return slow;
}

// A walk that counts may run on for a while past a limit.
ReusedSearch::Walker& ReusedSearch::walker_for(const Request& request) {
    constexpr std::uint64_t few = 100;
    const bool lists = request.lists || (request.limit && *request.limit <= few);
    std::optional<Walker>& walker = lists ? lister_ : counter_;
    if (!walker) walker.emplace(Matrix::of(problem_), settings_, lists ? Goal::all : Goal::count);
    return *walker;
}

Effort ReusedSearch::most_effort_alone() const {
    return 3000 + Matrix::of(problem_).entries.size() / 5;
}

Response ReusedSearch::walk(Walker& walker, const Request& request, Effort most_effort) {
    Walk& walk = walker.walk;
    const Effort before = walk.effort();
    walker.sharing.start_on(request.assumptions, none);
    walk.take_progress();

    Response response;
    Progress progress;
    Outcome outcome = Outcome::stopped;
    const std::uint64_t limit = request.limit.value_or(UINT64_MAX);
    while (outcome == Outcome::stopped) {
        if (progress.solutions >= limit) {
            outcome = Outcome::limit_reached;
        } else if (request.stopper.requested() || walk.effort() - before > most_effort) {
            break;
        } else if (const Walk::Halt halt = walk.run(); halt == Walk::Halt::solution) {
            ++progress.solutions;
            if (request.lists) response.solutions.push_back(walk.solution());
        } else if (halt == Walk::Halt::end) {
            outcome = Outcome::exhausted;
        }
        progress += walk.take_progress();
    }
    if (progress.solutions >= limit) outcome = Outcome::limit_reached;
    response.total = {std::min(progress.solutions, limit), outcome == Outcome::exhausted, outcome,
                      progress.nodes};
    response.effort = walk.effort() - before + 1;
    return response;
}

}  // namespace gavotte::detail

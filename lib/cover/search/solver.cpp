#include <gavotte/solver.hpp>

#include "reused_search.hpp"

namespace gavotte {

using namespace detail;

struct Solver::State {
    State(const Problem& problem, const Settings& settings) : search(problem, settings) {}

    Response ask(const Subproblem& assumptions, std::optional<std::uint64_t> limit, bool lists) {
        const Settings& settings = search.settings();
        return search.answer({assumptions, limit ? limit : settings.limit, lists,
                              Stopper(settings.stop, settings.time_limit)});
    }

    ReusedSearch search;
};

Solver::Solver(const Problem& problem, const Settings& settings)
    : state_(std::make_unique<State>(problem, settings)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Result Solver::solve(const Subproblem& assumptions) {
    Response response = state_->ask(assumptions, 1, true);
    if (response.solutions.empty()) return {{}, response.total.complete, response.total.nodes};
    return {std::move(response.solutions.front()), true, response.total.nodes};
}

Total Solver::count(const Subproblem& assumptions, std::optional<std::uint64_t> limit) {
    return state_->ask(assumptions, limit, false).total;
}

SolutionList Solver::list(const Subproblem& assumptions, std::optional<std::uint64_t> limit) {
    Response response = state_->ask(assumptions, limit, true);
    return {std::move(response.solutions), response.total.outcome, response.total.nodes};
}

}  // namespace gavotte

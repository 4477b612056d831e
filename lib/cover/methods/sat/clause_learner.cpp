#include <cover/clause_learner.hpp>

#include "sat.hpp"

namespace gavotte {

struct ClauseLearner::State {
    Problem problem;
    Stopper stopper;
    std::unique_ptr<detail::Method> method{};
};

bool ClauseLearner::is_available() {
#ifdef GAVOTTE_HAS_CADICAL
    return true;
#else
    return false;
#endif
}

ClauseLearner::ClauseLearner(const Problem& problem, const Subproblem& assumptions,
                             const Stopper& stopper)
    : state_(new State{problem, stopper}) {
    state_->method = make_sat_method(detail::Matrix::of(state_->problem),
                                     {.assumptions = assumptions}, state_->stopper);
}

ClauseLearner::~ClauseLearner() = default;

ClauseLearner::Turn ClauseLearner::take_turn(std::uint64_t effort) {
    detail::TurnResult result;
    state_->method->take_turn(effort, result);
    Turn turn{.effort = result.effort, .is_last = result.is_last};
    if (!result.solutions.empty()) turn.solution = std::move(result.solutions[0]);
    return turn;
}

}  // namespace gavotte

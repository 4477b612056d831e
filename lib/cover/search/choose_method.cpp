#include "choose_method.hpp"

#include "lineup.hpp"
#include "methods/sat/sat.hpp"
#include "parallel/parallel_tree.hpp"

namespace gavotte::detail {
namespace {

std::unique_ptr<Method> tree_for(const Job& job, Goal goal) {
    const Settings& settings = job.settings;
    if (settings.observer || (settings.threads == 1 && settings.crew.size == 0))
        return std::make_unique<TreeMethod>(Matrix::of(job.problem), settings, goal);
    return std::make_unique<ParallelTree>(job.problem, settings, goal);
}

std::unique_ptr<Method> required_sat(const Job& job) {
    if (auto sat = make_sat_method(Matrix::of(job.problem), job.settings, job.stopper)) return sat;
    throw std::invalid_argument("the sat engine needs a build with CaDiCaL");
}

Wanted wanted_by(const Job& job) {
    if (job.goal != Goal::count)
        return job.settings.any ? Wanted::any_solutions : Wanted::solutions_in_order;
    return job.settings.any && job.limit && *job.limit <= few_solutions ? Wanted::any_solutions
                                                                        : Wanted::count;
}

std::unique_ptr<Method> make_portfolio(const Job& job) {
    const Matrix& matrix = Matrix::of(job.problem);
    const Wanted wanted = wanted_by(job);
    return std::make_unique<Portfolio>(
        matrix, job.settings, wanted,
        tree_for(job, wanted == Wanted::count ? Goal::count : Goal::all),
        lineup_for(wanted, matrix, job.settings, job.stopper));
}

}  // namespace

void check_settings(const Job& job) {
    const bool is_watched = job.settings.observer != nullptr;
    const bool is_sat = job.settings.engine == Engine::sat;
    if ((job.checkpoint.is_in_use() || job.shard) && (is_sat || is_watched))
        throw std::invalid_argument(
            "a checkpoint or a shard takes neither the sat engine nor an observer");
    if (job.goal != Goal::cheapest && (job.settings.start_solution || job.settings.cost_below))
        throw std::invalid_argument("only cheapest() takes a start_solution or a cost_below");
    if (job.goal != Goal::cheapest) return;
    if (is_watched) throw std::invalid_argument("cheapest() takes no observer");
    if (is_sat) throw std::invalid_argument("the sat engine takes no costs");
}

std::unique_ptr<Method> choose_method(const Job& job) {
    // With an observer it lists even when counting. A walk that only counts would run past the
    // limit, and the observer would see that.
    if (job.settings.observer) return tree_for(job, Goal::all);
    if (job.settings.engine == Engine::sat) return required_sat(job);
    return allows_other_methods(job.settings) ? make_portfolio(job) : tree_for(job, job.goal);
}

std::unique_ptr<Method> make_resumable_method(const Job& job, std::vector<Subtrees> subtrees) {
    return std::make_unique<Scheduler>(job.problem, job.settings, job.goal, std::move(subtrees));
}

}  // namespace gavotte::detail

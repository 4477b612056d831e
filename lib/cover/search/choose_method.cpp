#include "choose_method.hpp"

#include "methods/portfolio.hpp"
#include "methods/sat/sat.hpp"
#include "parallel/parallel_tree.hpp"

namespace gavotte::detail {
namespace {

std::unique_ptr<Method> tree_for(const Job& job, Goal goal) {
    const Settings& settings = job.settings;
    std::unique_ptr<Method> tree;
    if (settings.observer || (settings.threads == 1 && settings.crew.size == 0))
        tree = std::make_unique<TreeMethod>(Matrix::of(job.problem), settings, goal);
    else
        tree = std::make_unique<ParallelTree>(job.problem, settings, goal);
    tree->set_upper_bound(job.upper_bound);
    return tree;
}

std::unique_ptr<Method> required_sat(const Job& job) {
    if (auto sat = make_sat_method(Matrix::of(job.problem), job.settings, job.stopper)) return sat;
    throw std::invalid_argument("the sat engine needs a build with CaDiCaL");
}

/// Null if the problem is too big for clauses, or the library has no SAT solver.
std::unique_ptr<Method> optional_sat(const Job& job) {
    constexpr std::size_t most_sat_entries = 2'000'000;
    const Matrix& matrix = Matrix::of(job.problem);
    if (matrix.entries.size() > most_sat_entries) return nullptr;
    try {
        return make_sat_method(matrix, job.settings, job.stopper);
    } catch (const std::length_error&) {
        return nullptr;
    }
}

bool suits_portfolio(const Job& job) {
    constexpr std::uint64_t most_solutions = 1000;
    const Settings& settings = job.settings;
    return settings.any && settings.engine == Engine::automatic && !settings.filter &&
           job.goal != Goal::cheapest && job.limit && *job.limit <= most_solutions;
}

}  // namespace

void check_settings(const Job& job) {
    const bool is_watched = job.settings.observer != nullptr;
    const bool is_sat = job.settings.engine == Engine::sat;
    if ((job.checkpoint.is_in_use() || job.shard) && (is_sat || is_watched))
        throw std::invalid_argument(
            "a checkpoint or a shard takes neither the sat engine nor an observer");
    if (job.goal != Goal::cheapest) return;
    if (is_watched) throw std::invalid_argument("cheapest() takes no observer");
    if (is_sat) throw std::invalid_argument("the sat engine takes no costs");
}

std::unique_ptr<Method> choose_method(const Job& job) {
    // With an observer it lists even when counting. A walk that only counts would run past the
    // limit, and the observer would see that.
    if (job.settings.observer) return tree_for(job, Goal::all);
    if (job.settings.engine == Engine::sat) return required_sat(job);
    if (!suits_portfolio(job)) return tree_for(job, job.goal);
    return std::make_unique<Portfolio>(
        tree_for(job, Goal::all), [&job] { return optional_sat(job); }, *job.limit);
}

std::unique_ptr<Method> make_resumable_method(const Job& job, std::vector<Subtrees> subtrees) {
    return std::make_unique<Scheduler>(job.problem, job.settings, job.goal, job.upper_bound,
                                       std::move(subtrees));
}

}  // namespace gavotte::detail

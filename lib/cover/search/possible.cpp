// Each option that has not yet been seen in a solution is taken in turn, to ask for a solution with
// it. Where solutions are few, those questions would repeat much of one search again and again. So
// a walk lists the solutions too, with half as much effort, and whichever ends first has the
// answer.
#include <gavotte/solver.hpp>

#include "reused_search.hpp"

namespace gavotte {

using namespace detail;

namespace {

class PossibleOptions {
public:
    PossibleOptions(const Problem& problem, const Settings& settings)
        : matrix_(Matrix::of(problem)),
          stopper_(settings.stop, settings.time_limit),
          search_(problem, for_any_solution(settings)),
          is_seen_(problem.option_count()) {}

    Possibilities find() {
        Outcome outcome = ask({}, 2);
        for (Index option = 0; outcome == Outcome::limit_reached && option < is_seen_.size();
             ++option) {
            if (is_seen_[option]) continue;
            if (ask({.taken = {{option}}}, 1) == Outcome::stopped)
                outcome = Outcome::stopped;
            else if (list_on())
                outcome = Outcome::exhausted;
        }
        Possibilities found{{}, has_solution_, outcome != Outcome::stopped, nodes_};
        if (lister_) found.nodes += lister_->take_progress().nodes;
        for (Index option = 0; option < is_seen_.size(); ++option)
            if (is_seen_[option]) found.options.push_back({option});
        return found;
    }

private:
    static Settings for_any_solution(Settings settings) {
        settings.any = true;
        settings.seed.reset();
        return settings;
    }

    Outcome ask(const Subproblem& assumptions, std::uint64_t limit) {
        const Response response = search_.answer({assumptions, limit, true, stopper_});
        for (const Solution& solution : response.solutions) note(solution);
        effort_ += response.effort;
        nodes_ += response.total.nodes;
        return response.total.outcome;
    }

    /// Returns whether the list has ended.
    bool list_on() {
        if (search_.settings().engine == Engine::sat) return false;
        if (!lister_) lister_.emplace(matrix_, search_.settings(), Goal::all);
        while (lister_->effort() + noted_ / 100 < effort_ / 2 && !stopper_.requested()) {
            const Walk::Halt halt = lister_->run();
            if (halt == Walk::Halt::end) return true;
            if (halt == Walk::Halt::solution) note(lister_->solution());
        }
        return false;
    }

    void note(const Solution& solution) {
        has_solution_ = true;
        noted_ += solution.options.size();
        for (const Option option : solution) is_seen_[option.index] = true;
    }

    const Matrix& matrix_;
    Stopper stopper_;
    ReusedSearch search_;
    std::optional<Walk> lister_;
    std::vector<bool> is_seen_;  // in a solution
    bool has_solution_ = false;
    std::uint64_t nodes_ = 0;
    Effort effort_ = 0;        // of the questions
    std::uint64_t noted_ = 0;  // the options of all the solutions
};

}  // namespace

Possibilities possible(const Problem& problem, const Settings& settings) {
    return PossibleOptions(problem, settings).find();
}

}  // namespace gavotte

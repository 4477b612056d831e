// The library's questions. Each gives what it has found, and whether it was stopped.
#include <gavotte/long_search.hpp>
#include <gavotte/solver.hpp>

#include "bindings.hpp"
#include "interruption.hpp"
#include "settings.hpp"

namespace gavotte::python {
namespace {

using Numbers = std::vector<std::uint32_t>;

nb::object to_list_or_none(const std::optional<Solution>& solution) {
    return solution ? nb::object(to_list(solution->options)) : nb::none();
}

nb::dict weights_of(std::span<const WeightedItem> terms) {
    nb::dict weights;
    for (const auto [item, weight] : terms) weights[nb::int_(item.index)] = weight;
    return weights;
}

nb::object to_tuple_or_none(const std::optional<CountingArgument>& argument) {
    if (!argument) return nb::none();
    const auto& [needed, scarce, demand, supply, surplus] = *argument;
    return nb::make_tuple(weights_of(needed), weights_of(scarce), demand, supply, surplus);
}

nb::tuple reply(const Result& result) {
    return nb::make_tuple(to_list_or_none(result.solution), !result.complete);
}

nb::tuple reply(const Total& total) {
    return nb::make_tuple(to_int(total.solutions), total.outcome == Outcome::stopped);
}

nb::tuple reply(const BoundedRanking& result) {
    const auto& [ranking, lower_bound] = result;
    nb::list found;
    for (const auto& [solution, cost] : ranking.solutions)
        found.append(nb::make_tuple(to_list(solution.options), cost));
    return nb::make_tuple(found, lower_bound, !ranking.complete);
}

nb::tuple reply(const Possibilities& possibilities) {
    return nb::make_tuple(to_list(possibilities.options), !possibilities.complete);
}

nb::tuple reply(const Diagnosis& diagnosis) {
    nb::object found = nb::none();
    if (const std::optional<Reason>& reason = diagnosis.reason)
        found =
            nb::make_tuple(to_list(reason->items), to_list(reason->assumptions.taken),
                           to_list(reason->assumptions.banned), to_tuple_or_none(reason->argument));
    return nb::make_tuple(found, !diagnosis.complete);
}

template <auto& question>
nb::tuple ask(const FilteredProblem& problem, const nb::dict& keywords) {
    Interruption interruption;
    const Settings settings = settings_for(problem, Keywords(keywords), interruption.token());
    return reply(interruption.run([&] { return question(problem.problem, settings); }));
}

nb::tuple draw_samples(const FilteredProblem& problem, std::uint64_t number,
                       const nb::dict& values) {
    Interruption interruption;
    const Keywords keywords(values);
    const Settings settings = settings_for(problem, keywords, interruption.token());
    MemoSettings memo_settings{.assumptions = settings.assumptions,
                               .seed = settings.seed.value_or(0),
                               .time_limit = settings.time_limit,
                               .stop = settings.stop};
    keywords.read("memory_mib", memo_settings.memory_mib);

    std::vector<Solution> samples;
    const bool is_stopped = interruption.run([&] {
        Memo memo(problem.problem, memo_settings);
        if (const Total total = memo.count(); total.complete && total.solutions == 0) return false;
        while (samples.size() < number) {
            std::optional<Solution> sample = memo.sample();
            if (!sample) return true;
            samples.push_back(std::move(*sample));
        }
        return false;
    });
    nb::list found;
    for (const Solution& sample : samples) found.append(to_list(sample.options));
    return nb::make_tuple(found, is_stopped);
}

/// Its threads run on between the calls of next(), so it must not be given a Python filter.
class LazySearch {
public:
    LazySearch(const FilteredProblem& problem, const nb::dict& keywords)
        : search_(start(problem.problem,
                        settings_for(problem, Keywords(keywords), interruption_.token()))) {}

    nb::tuple next() {
        const std::optional<Solution> found = interruption_.run([this] { return search_.next(); });
        return nb::make_tuple(to_list_or_none(found),
                              !found && search_.outcome() == Outcome::stopped);
    }

private:
    Search start(const Problem& problem, const Settings& settings) {
        return interruption_.run([&] { return solutions(problem, settings); });
    }

    Interruption interruption_;
    Search search_;
};

class ReusedSolver {
public:
    ReusedSolver(const FilteredProblem& problem, const nb::dict& keywords)
        : solver_(set_up(problem.problem,
                         settings_for(problem, Keywords(keywords), interruption_.token()))) {}

    nb::tuple solve(const Numbers& taken, const Numbers& banned) {
        return reply(interruption_.run([&] {
            return solver_.solve({to_options(taken), to_options(banned)});
        }));
    }

    nb::tuple count(const Numbers& taken, const Numbers& banned) {
        return reply(interruption_.run([&] {
            return solver_.count({to_options(taken), to_options(banned)});
        }));
    }

private:
    Solver set_up(const Problem& problem, const Settings& settings) {
        return interruption_.run([&] { return Solver(problem, settings); });
    }

    Interruption interruption_;
    Solver solver_;
};

}  // namespace

void bind_search(nb::module_& module) {
    module.def("solve", ask<gavotte::solve>);
    module.def("count", ask<gavotte::count>);
    module.def("cheapest", ask<gavotte::cheapest_with_bound>);
    module.def("possible", ask<gavotte::possible>);
    module.def("why", ask<gavotte::why>);
    module.def("sample", draw_samples);
    nb::class_<LazySearch>(module, "Search")
        .def(nb::init<const FilteredProblem&, const nb::dict&>(), nb::keep_alive<1, 2>(),
             nb::keep_alive<1, 3>())
        .def("next", &LazySearch::next);
    nb::class_<ReusedSolver>(module, "Solver")
        .def(nb::init<const FilteredProblem&, const nb::dict&>(), nb::keep_alive<1, 2>())
        .def("solve", &ReusedSolver::solve)
        .def("count", &ReusedSolver::count);
}

}  // namespace gavotte::python

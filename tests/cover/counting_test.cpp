// Proofs by counting that there is no solution.
#include <gavotte/solver.hpp>
#include <kit/test.hpp>

#include "problems.hpp"

using namespace gavotte;
using namespace test;

namespace {

/// Works out the three sums again, from their definitions.
void check_argument(const Problem& problem, const Reason& reason) {
    const CountingArgument& argument = reason.argument.value();
    std::vector<std::int64_t> weights(problem.item_count());
    std::int64_t demand = 0, supply = 0, surplus = 0;
    for (const auto [item, weight] : argument.needed) {
        weights[item.index] = weight;
        demand += weight * problem.multiplicity(item).least;
    }
    for (const auto [item, weight] : argument.scarce) {
        weights[item.index] = -weight;
        supply += weight * problem.multiplicity(item).most;
    }
    const auto is_in = [](const auto& all, auto one) { return std::ranges::count(all, one) > 0; };
    for (Option option{0}; option.index < problem.option_count(); ++option.index) {
        std::int64_t sum = 0;
        bool can_be_chosen = false;
        for (const Entry& entry : problem.entries(option)) {
            BOOST_TEST((weights[entry.item.index] == 0 || is_in(reason.items, entry.item)));
            sum += weights[entry.item.index];
            can_be_chosen |= problem.is_primary(entry.item);
        }
        can_be_chosen &= !is_in(reason.assumptions.banned, option);
        if (is_in(reason.assumptions.taken, option) || (can_be_chosen && sum > 0)) surplus += sum;
    }
    BOOST_TEST(argument.demand == demand);
    BOOST_TEST(argument.supply == supply);
    BOOST_TEST(argument.surplus == surplus);
    BOOST_TEST(demand > supply + surplus);
}

std::array<Problem, 3> impossible_by_counting() {
    return {pigeons(21, 20), mutilated_board(30), roster(15, 14, {0, 8}, 1)};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(counting_arguments)

BOOST_AUTO_TEST_CASE(every_question_ends_where_no_search_would) {
    for (const Problem& problem : impossible_by_counting()) {
        for (const bool any : {false, true}) {
            std::string_view method;
            const Settings settings{.any = any, .on_method = [&](const MethodReport& report) {
                                        method = report.method;
                                    }};
            BOOST_CHECK(solve(problem, settings).outcome() == Outcome::exhausted);
            BOOST_TEST(std::exchange(method, "") == "counting");
            BOOST_CHECK(count(problem, settings).solutions == 0);
            BOOST_TEST(method == "counting");
        }
    }
}

// They are the pigeons and holes, the cells of each colour, and the shifts and people.
BOOST_AUTO_TEST_CASE(the_arguments_are_the_classic_ones, SLOW) {
    for (const Problem& problem : impossible_by_counting()) {
        const Diagnosis diagnosis = why(problem);
        const Reason& reason = diagnosis.reason.value();
        check_argument(problem, reason);
        BOOST_TEST(diagnosis.complete);
        BOOST_TEST(reason.argument.value().surplus == 0);
    }
    const CountingArgument birds = why(pigeons(21, 20)).reason.value().argument.value();
    BOOST_TEST((birds.needed.size() == 21 && birds.demand == 21 && birds.supply == 20));
}

BOOST_AUTO_TEST_CASE(every_argument_adds_up) {
    int argued = 0, weighted = 0, with_taken = 0;
    for (unsigned seed = 0; seed < 1500; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {7, 2, 14, 5});
        const Subproblem assumed = seed % 3 == 0 ? random_assumptions(seed, problem) : Subproblem();
        const std::optional<Reason> reason = why(problem, {.assumptions = assumed}).reason;
        if (!reason || !reason->argument) continue;
        check_argument(problem, *reason);
        ++argued;
        weighted += std::ranges::any_of(reason->argument->needed,
                                        [](WeightedItem term) { return term.weight > 1; });
        with_taken += !reason->assumptions.taken.empty();
    }
    BOOST_TEST((argued > 200 && weighted > 5 && with_taken > 20),
               argued << ' ' << weighted << ' ' << with_taken);
}

// Halves of the three pairs cover each item once.
BOOST_AUTO_TEST_CASE(there_is_no_argument_where_fractions_would_do) {
    Problem problem;
    const Item a = problem.add_item("a"), b = problem.add_item("b"), c = problem.add_item("c");
    for (const auto& [one, other] : {std::pair(a, b), {b, c}, {a, c}})
        problem.add_option({one, other});
    BOOST_TEST(!why(problem).reason.value().argument);
}

BOOST_AUTO_TEST_SUITE_END()

#include <kit/test.hpp>

#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;

namespace {

boost::test_tools::assertion_result has_sat(boost::unit_test::test_unit_id) {
    return !contains(message_of([] { solve(Problem(), {.engine = Engine::sat}); }), "CaDiCaL");
}

/// Forty free choices come first in the tree, and only below them is the rest found impossible.
Problem thrashing() {
    Problem problem;
    for (int i = 0; i < 40; ++i) {
        const Item item = problem.add_item("free" + std::to_string(i));
        problem.add_option({item});
        problem.add_option({item});
    }
    const Item a = problem.add_item("a"), b = problem.add_item("b"), c = problem.add_item("c");
    for (const auto& [x, y] : {std::pair{a, b}, {b, c}, {a, c}}) problem.add_option({x, y});
    return problem;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(sat, *boost::unit_test::precondition(has_sat))

BOOST_AUTO_TEST_CASE(finds_what_trying_every_subset_finds) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {4, 2, 10, 3});
        Settings settings{.engine = Engine::sat};
        if (seed / 32 % 2 == 1) settings.assumptions = random_assumptions(seed, problem);
        BOOST_CHECK(sorted(list(problem, settings).solutions) ==
                    every_subset(problem, settings.assumptions));
    }
}

BOOST_AUTO_TEST_CASE(counts_with_items_of_many_options) {
    BOOST_TEST(count(partitions(7), {.engine = Engine::sat}).solutions == 877);
}

BOOST_AUTO_TEST_CASE(is_turned_to_when_any_solution_will_do) {
    for (const unsigned threads : {1, 2}) {
        const Result result = solve(thrashing(), {.threads = threads, .any = true});
        BOOST_TEST(result.complete);
        BOOST_TEST(!result.solution);
    }
}

BOOST_AUTO_TEST_CASE(shares_a_count_with_the_walk_and_repeats_nothing) {
    const Problem problem = queens(12);
    Subproblem corner{.taken = {{0}}};
    const Count expected = count(problem, {.assumptions = corner}).solutions;
    BOOST_TEST(count(problem, {.assumptions = corner, .limit = 1000, .any = true}).solutions ==
               expected);
}

BOOST_AUTO_TEST_CASE(says_when_it_is_stopped_and_takes_no_costs) {
    const Settings settings{.engine = Engine::sat, .time_limit = std::chrono::milliseconds(20)};
    BOOST_CHECK(count(queens(20), settings).outcome == Outcome::stopped);
    BOOST_CHECK_THROW(cheapest(queens(4), settings), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()

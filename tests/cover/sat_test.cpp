#include <kit/test.hpp>

#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;

namespace {

boost::test_tools::assertion_result has_sat(boost::unit_test::test_unit_id) {
    return !contains(message_of([] { solve(Problem(), {.engine = Engine::sat}); }), "CaDiCaL");
}

/// Forty free choices come first in the tree, and only below them is the rest found impossible. So
/// the walk never gets out. Some more options are each a solution by themselves, and come in the
/// tree before that trap or after it.
Problem thrashing(int ways_before = 0, int ways_after = 0) {
    Problem problem;
    std::vector<Item> all{problem.add_item("way")};
    for (int i = 0; i < 43; ++i) all.push_back(problem.add_item(std::to_string(i)));
    for (int i = 0; i < ways_before; ++i) problem.add_option(all);
    problem.add_option({all[0]});
    for (int i = 0; i < ways_after; ++i) problem.add_option(all);
    for (int i = 1; i <= 40; ++i) {
        problem.add_option({all[i]});
        problem.add_option({all[i]});
    }
    for (const auto& [x, y] : {std::pair{41, 42}, {42, 43}, {41, 43}})
        problem.add_option({all[x], all[y]});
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
    // The walk finds two solutions and is then trapped, so only clause learning can find the
    // others.
    const Problem problem = thrashing(2, 3);
    const Settings any{.branch = Branch::first, .limit = 1000, .any = true};
    const Listing listing = list(problem, any);
    const std::vector<Solution>& found = listing.solutions;
    const std::vector<Solution> expected{{{{0}}}, {{{1}}}, {{{3}}}, {{{4}}}, {{{5}}}};
    BOOST_CHECK(sorted(found) == expected);
    BOOST_CHECK(found.at(0) == expected[0] && found.at(1) == expected[1]);
    for (const unsigned threads : {1, 2}) {
        const Total total = count(
            problem, {.branch = Branch::first, .limit = 1000, .threads = threads, .any = true});
        BOOST_TEST((total.solutions == 5 && total.complete));
    }

    // Without it, the walk is still in the trap after far more nodes.
    std::stop_source enough;
    const auto stop_late = [&](const Total& so_far) {
        if (so_far.nodes > 10 * listing.nodes) enough.request_stop();
    };
    const Total alone = count(problem, {.engine = Engine::cells,
                                        .branch = Branch::first,
                                        .stop = enough.get_token(),
                                        .on_progress = stop_late});
    BOOST_TEST((alone.solutions == 2 && !alone.complete));
}

BOOST_AUTO_TEST_CASE(says_when_it_is_stopped_and_takes_no_costs) {
    const Settings settings{.engine = Engine::sat, .time_limit = std::chrono::milliseconds(20)};
    BOOST_CHECK(count(queens(20), settings).outcome == Outcome::stopped);
    BOOST_CHECK_THROW(cheapest(queens(4), settings), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()

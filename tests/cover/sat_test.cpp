#include <kit/test.hpp>

#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;

BOOST_AUTO_TEST_SUITE(sat, *boost::unit_test::precondition([](auto) { return has_sat(); }))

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

BOOST_AUTO_TEST_CASE(says_when_it_is_stopped_and_takes_no_costs) {
    const Settings settings{.engine = Engine::sat, .time_limit = std::chrono::milliseconds(20)};
    BOOST_CHECK(count(queens(20), settings).outcome == Outcome::stopped);
    BOOST_CHECK_THROW(cheapest(queens(4), settings), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()

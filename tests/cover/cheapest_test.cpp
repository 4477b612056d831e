#include <kit/test.hpp>

#include <random>

#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;

namespace {

void check_ranking(const Ranking& ranking, const std::vector<Ranked>& expected) {
    BOOST_TEST(ranking.complete);
    BOOST_CHECK(ranking.solutions == expected);
}

/// Worker w does job j for (w + 1) * (j + 1). By the rearrangement inequality, the cheapest plan
/// gives the biggest job to the cheapest worker, and comes last in the tree's order.
Problem assignment(std::uint32_t n) {
    Problem problem;
    for (std::uint32_t i = 0; i < 2 * n; ++i) problem.add_item(std::to_string(i));
    for (std::uint32_t w = 0; w < n; ++w)
        for (std::uint32_t j = 0; j < n; ++j)
            problem.add_option({Item{w}, Item{n + j}}, Cost{w + 1} * (j + 1));
    return problem;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(costs)

BOOST_AUTO_TEST_CASE(the_cheapest_are_those_of_the_whole_list_with_equals_in_order) {
    for (unsigned seed = 0; seed < 240; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem =
            random_problem(seed, seed < 160 ? ProblemSize{4, 2, 10, 3} : ProblemSize{8, 3, 28, 4});
        Settings settings{.branch = branch_rules[seed / 16 % 4], .limit = 1 + seed % 5 * 3};
        if (seed % 7 == 0) settings.assumptions = random_assumptions(seed, problem);
        const Listing all = list(problem, {Engine::links, settings.branch, settings.assumptions});
        for (const Engine engine : engines) {
            settings.engine = engine;
            check_ranking(cheapest(problem, settings),
                          cheapest_of(problem, all.solutions, *settings.limit));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_bound_finds_one_plan_among_10_to_the_18) {
    const Ranking ranking = cheapest(assignment(20));
    BOOST_TEST(ranking.solutions.at(0).cost == 20U * 21 * 22 / 6);
    BOOST_TEST(ranking.nodes < 100'000U);
}

BOOST_AUTO_TEST_CASE(threads_change_no_ranking) {
    const Problem problem = assignment(14);
    Ranking shared;
    BOOST_TEST(threads_started_by(
                   [&] { shared = cheapest(problem, {.limit = 2000, .threads = 3}); }) >= 3U);
    check_ranking(shared, cheapest(problem, {.limit = 2000}).solutions);
}

BOOST_AUTO_TEST_CASE(costs_that_a_double_cannot_tell_apart_are_ranked_exactly) {
    std::mt19937 random(1);
    Problem problem;
    for (std::uint32_t i = 0; i < 5; ++i) {
        const Item item = problem.add_item(std::to_string(i));
        for (int k = 0; k < 3; ++k) problem.add_option({item}, (Cost{1} << 59) + random() % 5);
    }
    check_ranking(cheapest(problem, {.limit = 7}),
                  cheapest_of(problem, list(problem, {}).solutions, 7));
}

BOOST_AUTO_TEST_CASE(a_sum_that_overflows_is_refused_only_if_it_is_an_answer) {
    Problem problem;
    const Item a = problem.add_item("a"), b = problem.add_item("b");
    problem.add_option({a}, INT64_MAX);
    problem.add_option({b}, 1);
    problem.add_option({a, b}, INT64_MAX);
    BOOST_TEST(cheapest(problem).solutions.at(0).cost == INT64_MAX);
    BOOST_CHECK_THROW(cheapest(problem, {.limit = 2}), std::overflow_error);
}

BOOST_AUTO_TEST_CASE(a_stopped_ranking_is_not_complete) {
    std::stop_source source;
    source.request_stop();
    BOOST_TEST(!cheapest(assignment(5), {.stop = source.get_token()}).complete);
}

BOOST_AUTO_TEST_SUITE_END()

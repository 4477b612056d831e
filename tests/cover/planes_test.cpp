#include <kit/test.hpp>

#include "engines/planes/plane_sweep.hpp"
#include "oracle.hpp"
#include "problems.hpp"
#include "tree/walk.hpp"

using namespace gavotte;
using namespace test;

namespace {

/// A sweep of the whole tree must give the solutions and nodes that `links` does.
detail::PlaneSweep::Result check_sweep(const Problem& problem) {
    const detail::Matrix& matrix = detail::Matrix::of(problem);
    std::vector<detail::Index> options;
    for (detail::Index option = 0; option < matrix.option_count(); ++option)
        if (matrix.can_be_chosen(option)) options.push_back(option);
    const auto result = detail::PlaneSweep(matrix).run(options, 1e12, UINT64_MAX);
    const Total expected = count(problem, {.engine = Engine::links});
    BOOST_TEST(result.is_whole);
    BOOST_TEST(expected.solutions == result.solutions);
    BOOST_TEST(expected.nodes == result.nodes);
    return result;
}

/// How many sweeps in planes a whole walk has made.
std::uint64_t sweeps_of(const Problem& problem, const Settings& settings, detail::Goal goal) {
    detail::Walk walk(detail::Matrix::of(problem), settings, goal);
    while (walk.run() != detail::Walk::Halt::end) continue;
    return walk.sweeps_in_planes();
}

/// One cell in each row and column of the table of addition modulo `order`, with no sum twice. For
/// an even order there is none.
Problem transversals(int order) {
    Problem problem;
    std::vector<Item> items;
    for (int i = 0; i < 3 * order; ++i) items.push_back(problem.add_item(std::to_string(i)));
    for (int row = 0; row < order; ++row)
        for (int column = 0; column < order; ++column)
            problem.add_option(
                {items[row], items[order + column], items[2 * order + (row + column) % order]});
    return problem;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(planes)

BOOST_AUTO_TEST_CASE(count_what_trying_every_subset_finds) {
    std::uint64_t solutions = 0;
    for (unsigned seed = 0; seed < 400; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem =
            random_problem(seed & ~4U, {4, 2 + static_cast<int>(seed & 4), 10, 3});
        if (uncoverable_item(problem)) continue;
        const std::uint64_t found = check_sweep(problem).solutions;
        BOOST_TEST(found == every_subset(problem).size());
        solutions += found;
    }
    BOOST_TEST(solutions > 500U);
}

BOOST_AUTO_TEST_CASE(walk_the_same_tree_with_every_lane_busy) {
    std::uint64_t steps = 0, rounds = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed / 4 * 8 + seed % 4, {14, 8, 100, 6});
        if (uncoverable_item(problem)) continue;
        const auto result = check_sweep(problem);
        steps += result.steps;
        rounds += result.rounds;
    }
    BOOST_TEST(steps > 128 * rounds);
    BOOST_TEST(check_sweep(reduced_latin_squares(6)).solutions == 9408U);
}

BOOST_AUTO_TEST_CASE(branch_on_items_with_very_many_options) {
    BOOST_TEST(check_sweep(partitions(8)).solutions == 4140U);
}

BOOST_AUTO_TEST_CASE(settle_the_subtrees_of_a_count) {
    const Problem problem = transversals(13);
    BOOST_TEST(count(problem, {.method = MethodChoice::tree}).solutions == 1'030'367);
    BOOST_TEST(sweeps_of(problem, {}, detail::Goal::count) > 0U);
}

BOOST_AUTO_TEST_CASE(settle_the_empty_subtrees_of_a_list_and_lose_no_solution) {
    Problem problem = transversals(12);
    // One more option, for the last seven rows, leaves a few solutions far apart.
    std::vector<Item> rest;
    for (std::uint32_t i = 5; i < 12; ++i)
        for (const std::uint32_t index : {i, 12 + i, 24 + (i + 2) % 12}) rest.push_back({index});
    problem.add_option(rest);
    const Listing expected = list(problem, {.engine = Engine::bits});
    BOOST_TEST(!expected.solutions.empty());
    BOOST_CHECK(list(problem, {.method = MethodChoice::tree}) == expected);
    BOOST_TEST(sweeps_of(problem, {}, detail::Goal::all) > 0U);
}

BOOST_AUTO_TEST_SUITE_END()

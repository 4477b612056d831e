#include <gavotte/dlx.hpp>
#include <gavotte/reduce.hpp>
#include <kit/test.hpp>

#include <sstream>

#include "methods/reduce/reducer.hpp"
#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;

namespace {

std::string reduced(const std::string& text, const Settings& settings = {}) {
    std::istringstream in(text);
    std::ostringstream out;
    write_dlx(out, reduce(read_dlx(in), settings).problem);
    return out.str();
}

/// Whether taking an option would leave some item with too few, by the definition.
bool leaves_an_item_bare(const Problem& problem, Option option) {
    const auto fits = [&](Option other) {
        return other == option ||
               verify(problem, {{option, other}}).fault.find("uses") == std::string::npos;
    };
    return std::ranges::any_of(problem.items(), [&](Item item) {
        const auto helps = [&](Option other) {
            return std::ranges::count(problem.entries(other), item, &Entry::item) > 0 &&
                   fits(other);
        };
        return std::ranges::count_if(problem.options(), helps) < problem.multiplicity(item).least;
    });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reduction)

BOOST_AUTO_TEST_CASE(keeps_every_solution_and_cost_and_leaves_nothing_to_drop) {
    std::size_t options_dropped = 0, items_dropped = 0;
    for (unsigned seed = 0; seed < 320; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {5, 3, 11, 4});
        const Subproblem assumptions =
            seed % 3 == 0 ? random_assumptions(seed, problem) : Subproblem();
        const Reduction reduction = reduce(problem, {.assumptions = assumptions});
        const Problem& small = reduction.problem;
        BOOST_TEST(reduction.complete);

        std::vector<Solution> restored;
        for (const Solution& solution : every_subset(small))
            restored.push_back(reduction.restore(solution));
        BOOST_CHECK(sorted(restored) == every_subset(problem, assumptions));
        for (const Option option : small.options()) {
            BOOST_TEST(small.cost(option) == problem.cost(reduction.originals[option.index]));
            BOOST_TEST(!leaves_an_item_bare(small, option));
        }
        if (restored.empty() || seed % 3 == 0) continue;
        options_dropped += problem.option_count() - small.option_count();
        items_dropped += problem.item_count() - small.item_count();
    }
    BOOST_TEST(options_dropped > 150U);
    BOOST_TEST(items_dropped > 150U);
}

BOOST_AUTO_TEST_CASE(solves_knuths_example_outright) {
    BOOST_TEST(reduced("a b c d e f g\nc e f\na d g\nb c f\na d\nb g\nd e g\n") ==
               "a b c\nc\na\nb\n");
}

BOOST_AUTO_TEST_CASE(drops_the_items_that_others_imply) {
    BOOST_TEST(reduced("a b c 1:3|m | s t x\na b m s x:1\na b m s t\nc x:1 t\nc\n") ==
               "a c | t\na\na t\nc t\nc\n");
}

BOOST_AUTO_TEST_CASE(builds_the_assumptions_in) {
    const std::string two_of_three = "2|a\na\na\na\n";
    BOOST_TEST(reduced(two_of_three, {.assumptions = {.taken = {{1}}}}) ==
               "2|a take2\na\ntake2 a\na\n");
    BOOST_TEST(reduced(two_of_three, {.assumptions = {.banned = {{0}, {1}}}}) == "2|a\n");
    BOOST_TEST(reduced(two_of_three, {.assumptions = {{{0}}, {{0}}}}) == "impossible\n");
    BOOST_TEST(reduced("0:1|a\na\n", {.assumptions = {.banned = {{0}}}}) == "0:1|nothing\n");
}

BOOST_AUTO_TEST_CASE(is_still_right_when_it_is_stopped) {
    const Reduction reduction = reduce(queens(6), {.time_limit = std::chrono::seconds(0)});
    BOOST_TEST(!reduction.complete);
    BOOST_TEST(count(reduction.problem).solutions == 4);
}

// Every option must be compared with half of the others.
BOOST_AUTO_TEST_CASE(checks_an_item_of_many_uses_in_short_steps) {
    Problem problem;
    const Item half = problem.add_item("half", 2000);
    for (int i = 0; i < 4000; ++i) {
        const Item own = problem.add_item(std::to_string(i));
        problem.add_option({half, own});
        problem.add_option({own});
    }
    detail::Reducer reducer(detail::Matrix::of(problem), {});
    detail::Effort longest = 0;
    for (detail::Effort before = 0; reducer.step(); before = reducer.effort())
        longest = std::max(longest, reducer.effort() - before);
    BOOST_TEST((longest < 1500U && reducer.effort() > 3 * longest));
    BOOST_TEST(reducer.dropped() == 0U);
}

BOOST_AUTO_TEST_SUITE_END()

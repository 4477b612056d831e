#include <gavotte/long_search.hpp>
#include <gavotte/model.hpp>
#include <kit/test.hpp>

#include <map>

#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;

BOOST_AUTO_TEST_SUITE(memo)

BOOST_AUTO_TEST_CASE(counts_and_samples_what_trying_every_subset_finds) {
    for (unsigned seed = 0; seed < 400; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {4, 2, 10, 3});
        const Subproblem assumptions =
            seed / 8 % 2 == 1 ? random_assumptions(seed, problem) : Subproblem();
        const std::vector<Solution> expected = every_subset(problem, assumptions);
        Memo memo(problem, {.assumptions = assumptions, .seed = seed});
        BOOST_TEST(memo.count().solutions == expected.size());
        const std::optional<Solution> drawn = memo.sample();
        BOOST_TEST((drawn ? std::ranges::count(expected, *drawn) == 1 : expected.empty()));
    }
}

BOOST_AUTO_TEST_CASE(agrees_with_the_search_on_wide_problems_even_when_it_forgets) {
    for (unsigned seed = 0; seed < 16; ++seed) {
        const Problem problem = random_problem(seed, {18, 60, 50, 5});
        const Total total = count(problem, {.limit = 100'000});
        if (total.complete)
            BOOST_TEST(Memo(problem, {.memory_mib = 1}).count().solutions == total.solutions);
    }
    BOOST_TEST(Memo(queens(10), {.memory_mib = 1}).count().solutions == 724);
}

BOOST_AUTO_TEST_CASE(domino_tilings_have_their_published_counts) {
    BOOST_TEST(Memo(dominoes(12)).count().solutions == 53'060'477'521'960'000);
    BOOST_TEST(Memo(dominoes(14), {.memory_mib = 1}).count().solutions.to_string() ==
               "112202208776036178000000");
}

BOOST_AUTO_TEST_CASE(a_long_chain_needs_no_recursion, SLOW) {
    BOOST_TEST(Memo(forced_chain(100'000)).count().solutions == 1);
}

BOOST_AUTO_TEST_CASE(samples_are_uniform) {
    constexpr int tilings = 36, each = 200;
    Memo memo(dominoes(4), {.seed = 1});
    std::map<std::vector<Option>, int> seen;
    for (int i = 0; i < tilings * each; ++i) ++seen[memo.sample().value().options];
    double chi_square = 0;
    for (const auto& [tiling, times] : seen)
        chi_square += 1.0 * (times - each) * (times - each) / each;
    BOOST_TEST(std::ssize(seen) == tilings);
    // With 35 degrees of freedom, one draw in a thousand lies beyond each of these.
    BOOST_TEST(chi_square < 66.6);
    BOOST_TEST(chi_square > 14.7);
}

BOOST_AUTO_TEST_CASE(samples_from_a_count_past_64_bits_are_uniform_too) {
    Problem problem;
    for (int i = 0; i < 50; ++i) {
        const Item item = problem.add_item(std::to_string(i));
        for (int k = 0; k < 3; ++k) problem.add_option({item});
    }
    Memo memo(problem, {.seed = 2});
    std::array<int, 150> times{};
    for (int i = 0; i < 900; ++i) {
        const Solution drawn = memo.sample().value();
        for (const Option option : drawn) ++times[option.index];
    }
    BOOST_TEST(std::ranges::min(times) > 300 - 60);
    BOOST_TEST(std::ranges::max(times) < 300 + 60);
}

BOOST_AUTO_TEST_CASE(a_stopped_count_says_so) {
    Memo memo(queens(24), {.memory_mib = 8, .time_limit = std::chrono::milliseconds(10)});
    BOOST_CHECK(memo.count().outcome == Outcome::stopped);
    BOOST_TEST(!memo.sample());
}

BOOST_AUTO_TEST_SUITE_END()

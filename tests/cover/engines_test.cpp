#include <kit/test.hpp>

#include <thread>

#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;

namespace {

/// Every engine must give the list and the nodes that `links` gives on one thread. Returns that
/// list. Threads start only if a search lasts, so a quick engine may need none; but the slowest
/// must use all.
Listing check_engines(const Problem& problem, Settings settings) {
    const unsigned threads = std::exchange(settings.threads, 1);
    settings.engine = Engine::links;
    settings.method = MethodChoice::tree;
    Listing expected = list(problem, settings);
    settings.threads = threads;
    unsigned most_started = 0;
    for (const Engine engine : engines) {
        BOOST_TEST_INFO_SCOPE("engine " << static_cast<int>(engine));
        settings.engine = engine;
        const auto check_list = [&] { BOOST_CHECK(list(problem, settings) == expected); };
        most_started = std::max(most_started, threads_started_by(check_list));
        const Total total = count(problem, settings);
        BOOST_TEST(total.solutions == expected.solutions.size());
        BOOST_TEST(total.nodes == expected.nodes);
    }
    BOOST_TEST(most_started == (threads > 1 ? threads : 0));
    return expected;
}

/// Narrows a problem, by taking options of its first solution, until its tree has at most `most`
/// solutions.
Subproblem part_of(const Problem& problem, std::uint64_t most) {
    Subproblem part;
    const Solution first = solve(problem).solution.value_or(Solution());
    for (const Option option : first) {
        if (count(problem, {.assumptions = part, .limit = most}).complete) break;
        part.taken.push_back(option);
    }
    return part;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(every_engine)

BOOST_AUTO_TEST_CASE(finds_what_trying_every_subset_finds) {
    std::size_t solvable = 0;
    for (unsigned seed = 0; seed < 400; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {4, 2, 10, 3});
        Settings settings{.branch = branch_rules[seed / 8 % 4]};
        if (seed / 32 % 2 == 1) settings.assumptions = random_assumptions(seed, problem);
        const std::vector<Solution> found = check_engines(problem, settings).solutions;
        BOOST_CHECK(sorted(found) == every_subset(problem, settings.assumptions));
        for (const Solution& solution : found) BOOST_TEST(verify(problem, solution).fault == "");
        solvable += found.empty() ? 0 : 1;
    }
    BOOST_TEST(solvable > 150U);
}

BOOST_AUTO_TEST_CASE(walks_the_same_tree_where_it_is_big_enough_to_sweep_and_repack) {
    std::uint64_t nodes = 0;
    for (unsigned seed = 0; seed < 64; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const int options = std::array{60, 150, 400, 900}[seed / 16];
        const Problem problem = random_problem(seed, {16, 6, options, 4 + options / 40});
        const Branch branch = seed % 3 == 0 ? branch_rules[seed / 3 % 4] : Branch::fewest;
        nodes += check_engines(problem, {.branch = branch, .assumptions = part_of(problem, 5'000)})
                     .nodes;
    }
    BOOST_TEST(nodes > 100'000U);
}

BOOST_AUTO_TEST_CASE(walks_the_same_tree_where_most_moves_are_forced, SLOW) {
    BOOST_TEST(check_engines(reduced_latin_squares(6), {}).solutions.size() == 9408U);
    const Problem big = reduced_latin_squares(11);
    BOOST_TEST(check_engines(big, {.assumptions = part_of(big, 20'000)}).nodes > 1000U);
}

BOOST_AUTO_TEST_CASE(walks_the_same_tree_on_several_threads) {
    BOOST_TEST(check_engines(queens(12), {.threads = 3}).solutions.size() == 14'200U);
}

BOOST_AUTO_TEST_CASE(walks_the_same_tree_on_several_threads_with_many_solutions, SLOW) {
    BOOST_TEST(check_engines(partitions(10), {.threads = 2}).solutions.size() == 115'975U);
    for (const unsigned seed : {5, 7, 10, 52}) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {16, 6, 120, 6});
        check_engines(problem, {.branch = branch_rules[seed % 4],
                                .assumptions = part_of(problem, 150'000),
                                .threads = 4});
    }
}

BOOST_AUTO_TEST_CASE(takes_no_items_for_one_empty_solution) {
    BOOST_CHECK(check_engines(Problem(), {}).solutions == std::vector<Solution>(1));
}

BOOST_AUTO_TEST_CASE(uses_each_option_once_for_an_item_with_bounds) {
    const std::vector<std::pair<Multiplicity, std::size_t>> cases{
        {2, 3}, {{1, 2}, 6}, {{0, 2}, 7}, {4, 0}, {{0, INT64_MAX}, 8}, {INT64_MAX, 0}};
    for (const auto& [multiplicity, expected] : cases) {
        Problem problem;
        const Item a = problem.add_item("a", multiplicity);
        for (int i = 0; i < 3; ++i) problem.add_option({a});
        BOOST_TEST(check_engines(problem, {}).solutions.size() == expected);
    }
}

BOOST_AUTO_TEST_CASE(branches_as_the_rule_says) {
    Problem problem;
    for (const auto& [name, options] : {std::pair{"a", 4}, {"#b", 3}, {"c", 2}, {"#d", 5}}) {
        const Item item = problem.add_item(name);
        for (int i = 0; i < options; ++i) problem.add_option({item});
    }
    const auto nodes = [&](Branch rule) { return check_engines(problem, {.branch = rule}).nodes; };
    BOOST_TEST(nodes(Branch::fewest) == 2U + 2 * 3 + 2 * 3 * 4 + 120);
    BOOST_TEST(nodes(Branch::first) == 4U + 4 * 3 + 4 * 3 * 2 + 120);
    BOOST_TEST(nodes(Branch::sharp) == 3U + 3 * 5 + 3 * 5 * 2 + 120);
    BOOST_TEST(nodes(Branch::nonsharp) == 2U + 2 * 4 + 2 * 4 * 3 + 120);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(big_searches)

BOOST_AUTO_TEST_CASE(a_chain_of_100000_forced_moves_has_no_branch_and_is_too_big_for_bits) {
    const Problem chain = forced_chain(100'000);
    const Result result = solve(chain);
    BOOST_TEST(result.solution.value().options.size() == 100'000U);
    BOOST_TEST(result.nodes == 0U);
    BOOST_CHECK_THROW(solve(chain, {.engine = Engine::bits}), std::length_error);
}

BOOST_AUTO_TEST_CASE(looking_at_the_first_solution_does_not_lose_it) {
    Search search = solutions(queens(6));
    BOOST_CHECK(search.begin() != search.end());
    BOOST_TEST(std::ranges::distance(search) == 4);
}

BOOST_AUTO_TEST_CASE(threads_wait_for_a_slow_reader_and_leave_with_it) {
    Search search = solutions(partitions(13), {.threads = 3});
    BOOST_TEST(threads_started_by([&] {
                   for (int i = 0; i < 30'000; ++i) search.next();
               }) > 0U);
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    for (int i = 0; i < 30'000; ++i) BOOST_REQUIRE(search.next());
    // The whole tree has over 27 million.
    BOOST_TEST(search.nodes() < 2'000'000U);
}

BOOST_AUTO_TEST_CASE(threads_end_exactly_at_a_limit) {
    Total total;
    BOOST_TEST(threads_started_by([&] {
                   total = count(partitions(12), {.limit = 3'000'000, .threads = 3});
               }) == 3U);
    BOOST_TEST(total.solutions == 3'000'000);
    BOOST_CHECK(total.outcome == Outcome::limit_reached);
}

BOOST_AUTO_TEST_CASE(threads_that_are_stopped_say_so) {
    std::stop_source source;
    const auto stop_from_a_worker = [&, caller = std::this_thread::get_id()](const Solution&) {
        if (std::this_thread::get_id() != caller) source.request_stop();
        return true;
    };
    const Settings settings{.threads = 3, .stop = source.get_token(), .filter = stop_from_a_worker};
    BOOST_CHECK(count(queens(24), settings).outcome == Outcome::stopped);
}

BOOST_AUTO_TEST_CASE(one_thread_or_an_observer_starts_none) {
    BOOST_TEST(threads_started_by([] { count(queens(11)); }) == 0U);
    BOOST_TEST(threads_started_by([] {
                   count(queens(9), {.threads = 2, .observer = [](const Event&) {}});
               }) == 0U);
}

BOOST_AUTO_TEST_SUITE_END()

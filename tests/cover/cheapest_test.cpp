#include <gavotte/dlx.hpp>
#include <kit/test.hpp>

#include <fstream>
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

/// Their relaxations have fractions, and each has thousands of solutions.
Problem costly_problem(unsigned seed) {
    const std::array kinds{queens(10), partitions(8), reduced_latin_squares(6)};
    return with_costs(kinds[seed % 3], seed, std::array{2, 10, 1000, 1}[seed / 3 % 4]);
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

BOOST_AUTO_TEST_CASE(so_they_are_where_helpers_and_threads_have_turns, SLOW) {
    for (unsigned seed = 0; seed < 24; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = costly_problem(seed);
        const std::vector<Solution> all = list(problem, {}).solutions;
        for (const std::uint64_t limit : {1, 2, 40})
            for (const unsigned threads : {1, 3})
                check_ranking(cheapest(problem, {.limit = limit, .threads = threads}),
                              cheapest_of(problem, all, limit));
    }
}

BOOST_AUTO_TEST_CASE(any_gives_the_same_costs_and_different_solutions) {
    int other_choices = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const std::array parts{with_costs(queens(7), seed, 2), random_problem(seed, {4, 2, 12, 3})};
        const Problem problem = side_by_side(std::span(parts).first(1 + seed / 16 % 2), seed);
        const std::uint64_t limit = 1 + seed % 3 * 4;
        const Ranking first = cheapest(problem, {.limit = limit}),
                      any = cheapest(problem, {.limit = limit, .any = true});
        BOOST_CHECK(any.complete && std::ranges::equal(any.solutions, first.solutions, {},
                                                       &Ranked::cost, &Ranked::cost));
        for (const Ranked& one : any.solutions)
            BOOST_CHECK(verify(problem, one.solution) &&
                        std::ranges::count(any.solutions, one) == 1);
        other_choices += any.solutions != first.solutions ? 1 : 0;
    }
    BOOST_TEST(other_choices > 20);
}

// Each pigeon gives its hole a colour of its own, in either of two options.
BOOST_AUTO_TEST_CASE(an_item_whose_colours_cannot_be_shared_is_part_of_the_bound) {
    Problem problem;
    for (int bird = 0; bird < 13; ++bird) problem.add_item(std::to_string(bird));
    for (int number = 0; number < 12; ++number) {
        const Item hole = problem.add_secondary_item("hole" + std::to_string(number));
        for (std::uint32_t twice = 0; twice < 26; ++twice)
            problem.add_option({Item{twice / 2}, hole.coloured(std::to_string(twice / 2))}, twice);
    }
    const Ranking ranking = cheapest(problem, {.method = MethodChoice::tree});
    BOOST_TEST((ranking.complete && ranking.solutions.empty() && ranking.nodes == 0));
}

BOOST_AUTO_TEST_CASE(so_they_are_for_independent_parts) {
    int solved = 0;
    for (unsigned seed = 0; seed < 400; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const ProblemSize size{3, 1, 8, 2};
        const Problem problem =
            side_by_side(std::array{random_problem(seed, size), random_problem(seed + 1024, size),
                                    pigeons(2, 2)},
                         seed);
        Settings settings{.branch = branch_rules[seed / 16 % 4]};
        if (seed % 3 == 0) settings.assumptions = random_assumptions(seed, problem);
        const std::vector<Solution> all = list(problem, settings).solutions;
        settings.limit = 1 + seed % 5 * 3;
        check_ranking(cheapest(problem, settings), cheapest_of(problem, all, *settings.limit));
        solved += all.size() > *settings.limit ? 1 : 0;
    }
    BOOST_TEST(solved > 100);
}

// Halves of the three pairs cover a part for 3, but a solution needs a single, and costs 5.
BOOST_AUTO_TEST_CASE(the_searches_of_parts_add_up_and_do_not_multiply) {
    std::istringstream text("a b c\na b |2\nb c |2\na c |2\na |3\nb |4\nc |4\n");
    const Ranking ranking = cheapest(side_by_side(std::vector(200, read_dlx(text)), 1));
    BOOST_TEST(ranking.solutions.at(0).cost == 1000);
    BOOST_TEST(ranking.nodes < 4000U);
}

// The optima are those that HiGHS finds.
BOOST_AUTO_TEST_CASE(a_roster_is_solved_whatever_its_bounds) {
    for (const auto& [shifts, cost] :
         {std::pair(Multiplicity(8, 9), 165), {{0, 10}, 161}, {{0, 14}, 158}}) {
        const Problem problem = roster(15, 14, shifts, 1);
        const Ranked best = cheapest(problem).solutions.at(0);
        BOOST_TEST(verify(problem, best.solution).fault == "");
        BOOST_TEST(best.cost == cost);
    }
    const Ranking overbooked = cheapest(roster(15, 14, {0, 8}, 1));
    BOOST_TEST((overbooked.complete && overbooked.solutions.empty()));
}

BOOST_AUTO_TEST_CASE(airline_crews_cost_what_is_published, NEEDS_SHARED_DATA) {
    for (const auto& [name, cost] :
         {std::pair("aa02", 30494), {"kl01", 1086}, {"nw18", 340160}, {"nw32", 14877}}) {
        std::ifstream file(shared_path("data/airline/" + std::string(name) + ".dlx"));
        BOOST_TEST(cheapest(read_dlx(file)).solutions.at(0).cost == cost);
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

// The filter sees each solution that is met, and stops the search at one of them.
BOOST_AUTO_TEST_CASE(the_optimum_lies_between_the_bounds_of_a_stopped_search) {
    int gaps = 0;
    for (unsigned seed = 6; seed < 60; seed += 12) {
        const Problem problem = costly_problem(seed);
        const Cost optimum = cheapest_of(problem, list(problem, {}).solutions, 1).at(0).cost;
        for (int solutions = 1; solutions < 6; ++solutions) {
            std::stop_source source;
            int left = solutions;
            CostBounds last;
            const auto [ranking, lower_bound] = cheapest_with_bound(
                problem,
                {.stop = source.get_token(),
                 .filter =
                     [&](const Solution&) { return --left > 0 || source.request_stop() || true; },
                 .on_bounds = [&](const CostBounds& bounds) { last = bounds; }});
            const Cost best = ranking.solutions.at(0).cost;
            BOOST_TEST((lower_bound <= optimum && optimum <= best));
            BOOST_TEST((last.lower_bound == lower_bound && last.best == best));
            BOOST_TEST((!ranking.complete || lower_bound == best));
            gaps += lower_bound > 0 && lower_bound < best ? 1 : 0;
        }
    }
    BOOST_TEST(gaps > 3);
}

BOOST_AUTO_TEST_CASE(so_it_does_for_independent_parts) {
    const Problem problem = side_by_side(std::array{costly_problem(6), costly_problem(18)}, 1);
    const Cost optimum = cheapest(problem).solutions.at(0).cost;
    int stops = 0;
    for (std::chrono::microseconds time(1);;
         time += time / 2 + std::chrono::microseconds(1), ++stops) {
        const auto [ranking, lower_bound] = cheapest_with_bound(problem, {.time_limit = time});
        BOOST_TEST(lower_bound <= optimum);
        for (const Ranked& one : ranking.solutions) BOOST_CHECK(verify(problem, one.solution));
        if (ranking.complete) break;
    }
    BOOST_TEST(stops > 0);
}

BOOST_AUTO_TEST_CASE(a_start_changes_no_answer_and_a_cost_to_beat_cuts_the_list) {
    int cut = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const std::array parts{random_problem(seed, {5, 2, 16, 3}), pigeons(1, 2)};
        const Problem problem = side_by_side(std::span(parts).first(1 + seed / 16 % 2), seed);
        const std::vector<Solution> all = list(problem, {}).solutions;
        if (all.empty()) continue;
        std::vector<Ranked> best = cheapest_of(problem, all, 4);
        Settings settings{.limit = 4, .start_solution = all[seed % all.size()]};
        check_ranking(cheapest(problem, settings), best);

        settings.cost_below = best[seed % best.size()].cost + seed % 2;
        std::erase_if(best, [&](const Ranked& one) { return one.cost >= *settings.cost_below; });
        const auto [ranking, lower_bound] = cheapest_with_bound(problem, settings);
        check_ranking(ranking, best);
        BOOST_TEST(lower_bound == (best.empty() ? *settings.cost_below : best[0].cost));
        cut += best.empty() ? 1 : 0;
    }
    BOOST_TEST(cut > 10);
}

BOOST_AUTO_TEST_CASE(a_search_that_is_stopped_at_once_gives_its_start) {
    const Problem problem = assignment(5);
    const Solution start = solve(problem).solution.value();
    const Ranking ranking =
        cheapest(problem, {.time_limit = std::chrono::seconds(0), .start_solution = start});
    BOOST_CHECK(!ranking.complete && ranking.solutions == (std::vector<Ranked>{{start, 55}}));
}

BOOST_AUTO_TEST_CASE(a_start_must_be_a_solution) {
    const auto error_of = [](std::vector<Option> options, Settings settings = {}) {
        settings.start_solution = {std::move(options)};
        return message_of([&] { cheapest(assignment(2), settings); });
    };
    BOOST_TEST(contains(error_of({{0}}), "too few of its options hold the item '1'"));
    BOOST_TEST(contains(error_of({{0}, {1}}), "too many of its options hold the item '0'"));
    BOOST_TEST(contains(error_of({{0}, {3}}, {.assumptions = {.banned = {{3}}}}), "banned"));
    BOOST_TEST(contains(error_of({{0}, {3}}, {.filter = [](auto&) { return false; }}), "filter"));
    BOOST_TEST(contains(error_of({{4}}), "option 4"));
    BOOST_CHECK_THROW(count(assignment(2), {.cost_below = 5}), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()

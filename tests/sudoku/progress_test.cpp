// Long Sudoku searches: reports of progress, and solutions on demand.
#include <gavotte/sudoku.hpp>
#include <kit/test.hpp>

#include <thread>

#include "known_grids.hpp"

using namespace gavotte::sudoku;
using namespace test;
using gavotte::Engine, gavotte::Outcome, gavotte::Total;

namespace {

/// Runs an endless search until it has reported more than so many solutions, and checks the
/// reports.
void check_reports(Settings settings, std::uint64_t least,
                   const std::function<Total(const Settings&)>& search) {
    std::vector<Total> told;
    std::stop_source enough;
    settings.stop = enough.get_token();
    settings.on_progress = [&, caller = std::this_thread::get_id()](const Total& so_far) {
        BOOST_CHECK(std::this_thread::get_id() == caller && !so_far.complete);
        told.push_back(so_far);
        if (so_far.solutions > least) enough.request_stop();
    };
    const Total total = search(settings);
    BOOST_CHECK(total.outcome == Outcome::stopped);
    BOOST_TEST(std::ranges::is_sorted(told, {}, &Total::solutions));
    BOOST_TEST(told.back().solutions <= total.solutions);
    BOOST_TEST(told.back().nodes > 0U);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(sudoku_progress)

BOOST_AUTO_TEST_CASE(a_count_reports_as_it_goes_with_any_solver_and_threads) {
    // From 100,000 solutions on, all the threads count the puzzle again.
    for (const Engine engine : {Engine::automatic, Engine::bits})
        for (const unsigned threads : {1, 3})
            check_reports({.engine = engine, .threads = threads}, 100'000,
                          [](const Settings& settings) { return count(Grid(), settings); });
}

BOOST_AUTO_TEST_CASE(a_list_reports_as_it_goes) {
    check_reports({}, 0, [](const Settings& settings) {
        return for_each_solution(
            Grid(), [](const Grid&) {}, settings);
    });
}

BOOST_AUTO_TEST_CASE(a_batch_reports_the_puzzles_that_it_has_solved) {
    // There are far too many to be solved before the second report.
    for (const auto& batch : {std::vector<Grid>(100'000), std::vector(2000, Grid(16))}) {
        std::stop_source enough;
        gavotte::Count reported;
        const auto note = [&](const Total& so_far) {
            reported = so_far.solutions;
            if (reported > 0) enough.request_stop();
        };
        const auto answers = solve(batch, {.stop = enough.get_token(), .on_progress = note});
        BOOST_TEST(reported > 0);
        BOOST_TEST(reported <= std::ranges::count_if(answers, &Answer::solved));
        BOOST_TEST(!answers.back().solved());
    }
}

BOOST_AUTO_TEST_CASE(what_a_report_throws_ends_every_thread) {
    const auto fail = [](const Total& so_far) {
        if (so_far.solutions > 100'000) throw std::invalid_argument("enough");
    };
    const unsigned started = threads_started_by([&] {
        BOOST_TEST(message_of([&] { count(Grid(), {.threads = 3, .on_progress = fail}); }) ==
                   "enough");
    });
    BOOST_TEST(started == 2U);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(lazy_solutions)

BOOST_AUTO_TEST_CASE(are_found_only_when_they_are_asked_for) {
    Solutions all = solutions(Grid());
    BOOST_TEST(all.nodes() == 0U);
    for (const Grid& grid : all) {
        BOOST_CHECK(verify(Grid(), grid));
        if (all.found() == 3) break;
    }
    BOOST_CHECK(all.outcome() == Outcome::stopped && all.nodes() > 0);
    // The grid that the loop left at comes again, and then a new one.
    BOOST_CHECK(all.next() != all.next() && all.found() == 4);
}

BOOST_AUTO_TEST_CASE(say_how_they_ended) {
    const auto ending = [](const std::string& puzzle, const Settings& settings) {
        Solutions all = solutions(Grid(puzzle), settings);
        const auto number = std::ranges::distance(all);
        return std::pair(number, all.outcome());
    };
    for (const Engine engine : {Engine::automatic, Engine::links}) {
        BOOST_CHECK(ending(huawei, {.engine = engine}) == std::pair(4L, Outcome::exhausted));
        BOOST_CHECK(ending(classic, {.engine = engine}) == std::pair(1L, Outcome::exhausted));
        BOOST_CHECK(ending(clashing, {.engine = engine}) == std::pair(0L, Outcome::exhausted));
        BOOST_CHECK(ending(huawei, {.engine = engine, .limit = 2}) ==
                    std::pair(2L, Outcome::limit_reached));
    }
    BOOST_CHECK_THROW(solutions(Grid(), {.rules = {.box_height = 2}}), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(an_answer_has_an_outcome_too) {
    BOOST_CHECK(solve(Grid(classic)).outcome() == Outcome::exhausted);
    BOOST_CHECK(solve(Grid(clashing)).outcome() == Outcome::exhausted);
    BOOST_CHECK(solve(Grid(huawei)).outcome() == Outcome::limit_reached);
    BOOST_CHECK(solve(Grid(classic), {.any = true}).outcome() == Outcome::limit_reached);
    BOOST_CHECK(solve(Grid(), {.time_limit = std::chrono::seconds(0)}).outcome() ==
                Outcome::stopped);
}

BOOST_AUTO_TEST_SUITE_END()

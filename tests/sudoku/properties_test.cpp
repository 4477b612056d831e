#include <gavotte/sudoku.hpp>
#include <kit/test.hpp>

#include <thread>

#include "checks.hpp"
#include "known_grids.hpp"
#include "oracle.hpp"
#include "random_grids.hpp"

using namespace test;
using gavotte::Engine;
using gavotte::Outcome;
using gavotte::Total;
using gavotte::sudoku::Answer;
using gavotte::sudoku::Settings;
using gavotte::sudoku::Verdict;
namespace sudoku = gavotte::sudoku;

namespace {

constexpr std::size_t most_listed = 60;

/// A puzzle, and what plain backtracking says about it.
struct Sample {
    Grid puzzle;
    std::vector<Grid> smallest;  // up to `most_listed` solutions

    std::string answer() const {
        if (smallest.empty()) return "none " + puzzle.to_string();
        return (smallest.size() == 1 ? "unique " : "several ") + smallest.front().to_string();
    }

    std::string total(std::size_t limit) const {
        return (smallest.size() < limit ? "exactly " : "at least ") +
               std::to_string(std::min(smallest.size(), limit));
    }
};

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = [] {
        std::vector<Sample> made;
        for (const Grid& puzzle : RandomGrids(2024).mixed(180))
            made.push_back({puzzle, backtrack(puzzle, most_listed)});
        return made;
    }();
    return all;
}

/// The puzzles of the samples, over and over if need be.
std::vector<Grid> batch(std::size_t size = samples().size()) {
    std::vector<Grid> puzzles;
    for (std::size_t i = 0; i < size; ++i)
        puzzles.push_back(samples()[i % samples().size()].puzzle);
    return puzzles;
}

void check_answers(const std::vector<Grid>& puzzles, const Settings& settings) {
    const std::vector<Answer> answers = sudoku::solve(puzzles, settings);
    BOOST_REQUIRE_EQUAL(answers.size(), puzzles.size());
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        BOOST_TEST_INFO("puzzle " << i << " of " << puzzles.size() << ": "
                                  << puzzles[i].to_string());
        BOOST_REQUIRE_EQUAL(shown(answers[i]), samples()[i % samples().size()].answer());
    }
}

void check_totals(const std::vector<Grid>& puzzles, const Settings& settings) {
    const std::vector<Total> totals = sudoku::count(puzzles, settings);
    BOOST_REQUIRE_EQUAL(totals.size(), puzzles.size());
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        BOOST_TEST_INFO("puzzle " << i << " of " << puzzles.size() << ": "
                                  << puzzles[i].to_string());
        BOOST_REQUIRE_EQUAL(shown(totals[i]),
                            samples()[i % samples().size()].total(*settings.limit));
    }
}

std::vector<Grid> listed(const Grid& puzzle, const Settings& settings) {
    std::vector<Grid> grids;
    for_each_solution(
        puzzle, [&](const Grid& grid) { grids.push_back(grid); }, settings);
    return grids;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(properties)

BOOST_AUTO_TEST_CASE(the_samples_hold_every_kind_of_puzzle) {
    const auto with_solutions = [](std::size_t least, std::size_t most) {
        return std::ranges::count_if(samples(), [&](const Sample& sample) {
            return sample.smallest.size() >= least && sample.smallest.size() <= most;
        });
    };
    BOOST_TEST(with_solutions(0, 0) >= 20);
    BOOST_TEST(with_solutions(1, 1) >= 20);
    BOOST_TEST(with_solutions(2, most_listed - 1) >= 20);
    BOOST_TEST(with_solutions(most_listed, most_listed) >= 20);
}

BOOST_AUTO_TEST_CASE(both_engines_answer_as_plain_backtracking_does) {
    for (const Engine engine : engines) check_answers(batch(), {.engine = engine});
}

BOOST_AUTO_TEST_CASE(both_engines_count_as_plain_backtracking_does) {
    for (const Engine engine : engines)
        for (const std::size_t limit : {1, 2, 3, int{most_listed}})
            check_totals(batch(), {.engine = engine, .limit = limit});
}

BOOST_AUTO_TEST_CASE(a_puzzle_alone_gets_the_same_answer_as_in_a_batch) {
    for (const Sample& sample : samples()) {
        BOOST_TEST(shown(solve(sample.puzzle)) == sample.answer());
        BOOST_TEST(shown(count(sample.puzzle, {.limit = most_listed})) ==
                   sample.total(most_listed));
    }
}

// Too slow for plain backtracking, and where the smallest solution takes the most searches.
BOOST_AUTO_TEST_CASE(the_engines_agree_on_grids_with_about_twenty_givens) {
    RandomGrids random(7);
    for (int i = 0; i < 36; ++i) {
        const Grid puzzle = random.with_givens(15 + i % 12);
        const Answer answer = solve(puzzle);
        BOOST_TEST_INFO_SCOPE(puzzle.to_string());
        BOOST_TEST(solves(answer.grid, puzzle));
        BOOST_TEST(shown(answer) == shown(solve(puzzle, {.engine = Engine::links})));
    }
}

BOOST_AUTO_TEST_CASE(any_gives_a_solution_exactly_when_there_is_one) {
    for (const Engine engine : engines) {
        const std::vector<Answer> answers = sudoku::solve(batch(), {.engine = engine, .any = true});
        for (std::size_t i = 0; i < samples().size(); ++i) {
            const auto& [puzzle, smallest] = samples()[i];
            BOOST_TEST_INFO_SCOPE(puzzle.to_string());
            BOOST_CHECK(answers[i].verdict == (smallest.empty() ? Verdict::none : Verdict::solved));
            BOOST_TEST(solves(answers[i].grid, puzzle) == !smallest.empty());
        }
    }
}

BOOST_AUTO_TEST_CASE(each_solution_is_listed_once_and_in_one_order) {
    for (const auto& [puzzle, smallest] : samples()) {
        const std::vector<Grid> grids = listed(puzzle, {.limit = most_listed});
        BOOST_TEST_INFO_SCOPE(puzzle.to_string());
        BOOST_TEST(grids.size() == smallest.size());
        BOOST_CHECK(grids == listed(puzzle, {.engine = Engine::links, .limit = most_listed}));
        if (smallest.size() < most_listed)
            BOOST_CHECK(std::ranges::is_permutation(grids, smallest));
    }
}

// Around the number of lanes in each kind of vector, and past the most that one call takes.
BOOST_AUTO_TEST_CASE(batches_of_awkward_sizes_are_answered_in_order) {
    for (const std::size_t size : {0, 1, 2, 63, 64, 65, 127, 128, 129, 255, 256, 257, 513, 4097}) {
        check_answers(batch(size), {});
        check_totals(batch(size), {.limit = 2});
    }
}

BOOST_AUTO_TEST_CASE(the_number_of_threads_changes_no_answer) {
    for (const unsigned threads : {0, 2, 3, 16}) {
        // The caller's thread is one of them.
        const unsigned others = (threads != 0 ? threads : std::thread::hardware_concurrency()) - 1;
        const auto check_threads = [&](std::size_t puzzles, const std::function<void()>& check) {
            BOOST_TEST(threads_started_by(check) == std::min<std::size_t>(others, puzzles - 1));
        };
        check_threads(batch().size(), [&] { check_answers(batch(), {.threads = threads}); });
        check_threads(
            5, [&] { check_answers(batch(5), {.engine = Engine::links, .threads = threads}); });
        check_threads(batch().size(),
                      [&] { check_totals(batch(), {.limit = most_listed, .threads = threads}); });
    }
}

BOOST_AUTO_TEST_CASE(a_big_count_is_the_same_when_threads_share_it) {
    const Grid puzzle(classic.substr(0, 54) + std::string(27, '.'));
    // As tdoku counts them. Threads share a puzzle from 100,000 solutions on.
    for (const unsigned threads : {1, 3}) {
        Total total;
        BOOST_TEST(threads_started_by([&] { total = count(puzzle, {.threads = threads}); }) ==
                   threads - 1);
        BOOST_TEST(shown(total) == "exactly 502260");
    }
}

BOOST_AUTO_TEST_CASE(a_count_shared_by_threads_ends_exactly_at_its_limit) {
    Total total;
    BOOST_TEST(
        threads_started_by([&] { total = count(Grid(), {.limit = 100'001, .threads = 3}); }) == 2U);
    BOOST_TEST(shown(total) == "at least 100001");
}

BOOST_AUTO_TEST_CASE(a_stop_requested_beforehand_leaves_the_puzzle_unanswered) {
    std::stop_source source;
    source.request_stop();
    for (const Engine engine : engines) {
        const Settings settings{.engine = engine, .stop = source.get_token()};
        BOOST_TEST(shown(solve(Grid(classic), settings)) == "stopped " + classic);
        BOOST_TEST(shown(count(Grid(classic), settings)) == "at least 0, stopped");
        BOOST_TEST(listed(Grid(classic), settings).empty());
    }
}

BOOST_AUTO_TEST_CASE(a_stop_from_another_thread_ends_an_endless_count) {
    for (const Engine engine : engines) {
        std::stop_source source;
        const std::jthread stopper([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            source.request_stop();
        });
        const Settings settings{.engine = engine, .threads = 2, .stop = source.get_token()};
        BOOST_CHECK(count(Grid(), settings).outcome == Outcome::stopped);
    }
}

BOOST_AUTO_TEST_CASE(a_visitor_can_stop_an_endless_list) {
    std::stop_source source;
    std::uint64_t seen = 0;
    const auto visit = [&](const Grid&) {
        if (++seen == 5) source.request_stop();
    };
    const Total total = for_each_solution(Grid(), visit, {.stop = source.get_token()});
    BOOST_TEST(shown(total) == "at least " + std::to_string(seen) + ", stopped");
}

BOOST_AUTO_TEST_CASE(a_time_limit_ends_an_endless_count) {
    for (const Engine engine : engines) {
        const Settings settings{.engine = engine, .time_limit = std::chrono::milliseconds(10)};
        BOOST_CHECK(count(Grid(), settings).outcome == Outcome::stopped);
    }
}

BOOST_AUTO_TEST_SUITE_END()

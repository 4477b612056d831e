// The searches of the vector solver, each by itself, against plain backtracking.
#include <kit/test.hpp>

#include "known_grids.hpp"
#include "lanes/failure_weighted.hpp"
#include "lanes/kernel.hpp"
#include "lanes/lanes.hpp"
#include "oracle.hpp"
#include "random_grids.hpp"

using namespace test;
using namespace gavotte::sudoku::lanes;
using gavotte::sudoku::Finding;
using gavotte::sudoku::ShouldStop;
using gavotte::sudoku::unlimited;

namespace {

constexpr std::uint64_t most_known = 30, endless = 1'000'000'000;
const ShouldStop never = [] { return false; };

struct Known {
    Grid puzzle;
    std::vector<Grid> smallest;  // up to `most_known` solutions
};

const std::vector<Known>& mixed() {
    static const std::vector<Known> all = [] {
        std::vector<Known> made;
        for (const Grid& puzzle : RandomGrids(14).mixed(91))
            made.push_back({puzzle, backtrack(puzzle, most_known)});
        return made;
    }();
    return all;
}

/// Some puzzles over and over, with room for what is found.
struct Trial {
    Trial(const std::vector<Known>& its_known, std::size_t size)
        : known(its_known), examples(size), findings(size) {
        for (std::size_t i = 0; i < size; ++i) {
            puzzles.push_back(known[i % known.size()].puzzle);
            findings[i].example = &examples[i];
        }
    }

    /// Returns how many puzzles are unfinished.
    std::size_t check(std::uint64_t limit) const {
        std::size_t unfinished = 0;
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
            BOOST_TEST_INFO_SCOPE("puzzle " << i << ": " << puzzles[i].to_string());
            const std::vector<Grid>& smallest = known[i % known.size()].smallest;
            const std::uint64_t expected = std::min<std::uint64_t>(smallest.size(), limit);
            const Finding& finding = findings[i];
            unfinished += finding.stopped ? 1 : 0;
            BOOST_REQUIRE_LE(finding.solutions, expected);
            if (!finding.stopped) BOOST_REQUIRE_EQUAL(finding.solutions, expected);
            BOOST_REQUIRE(finding.solutions > 0 ? solves(examples[i], puzzles[i])
                                                : examples[i] == Grid());
            if (finding.is_smallest) BOOST_REQUIRE(examples[i] == smallest[0]);
        }
        return unfinished;
    }

    const std::vector<Known>& known;
    std::vector<Grid> puzzles, examples;
    std::vector<Finding> findings;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(kernel)

BOOST_AUTO_TEST_CASE(boxes_agree_with_backtracking_in_either_order) {
    for (const Order order : {Order::best, Order::reading}) {
        Trial trial(mixed(), mixed().size());
        for (std::size_t i = 0; i < mixed().size(); ++i) {
            Finding& finding = trial.findings[i];
            best_kernel().search_boxes(trial.puzzles[i], finding, {most_known, endless, never},
                                       order);
            finding.is_smallest = order == Order::reading && finding.solutions > 0;
        }
        BOOST_TEST(trial.check(most_known) == 0U);
    }
}

BOOST_AUTO_TEST_CASE(the_failure_weighted_search_agrees_with_backtracking) {
    Trial trial(mixed(), mixed().size());
    for (std::size_t i = 0; i < mixed().size(); ++i)
        find_failure_weighted(trial.puzzles[i], most_known, never, trial.findings[i]);
    BOOST_TEST(trial.check(most_known) == 0U);
}

BOOST_AUTO_TEST_CASE(planes_agree_with_backtracking_however_the_last_frame_is_filled) {
    const std::size_t lanes = best_kernel().lane_count;
    for (const std::size_t size : {std::size_t{1}, lanes - 1, lanes + 1, 3 * lanes}) {
        for (const std::uint64_t limit : {std::uint64_t{1}, most_known}) {
            Trial trial(mixed(), size);
            best_kernel().search_planes({trial.puzzles, trial.findings}, {limit, endless, never});
            BOOST_TEST(trial.check(limit) == 0U);
        }
    }
}

BOOST_AUTO_TEST_CASE(planes_and_boxes_count_one_big_tree_alike) {
    const Grid puzzle(classic_solution.substr(0, 42) + std::string(39, '.'));
    const std::size_t expected = backtrack(puzzle, endless).size();
    BOOST_REQUIRE(expected > 4 * best_kernel().lane_count);
    Finding by_planes, by_boxes;
    best_kernel().search_planes({{&puzzle, 1}, {&by_planes, 1}, true}, {unlimited, endless, never});
    best_kernel().search_boxes(puzzle, by_boxes, {unlimited, endless, never}, Order::best);
    BOOST_TEST(by_planes.solutions == expected);
    BOOST_TEST(by_boxes.solutions == expected);
    BOOST_TEST(count(puzzle).solutions == expected);
}

BOOST_AUTO_TEST_CASE(empty_grids_do_not_spread_in_planes) {
    const std::vector<Known> empty{{Grid(), backtrack(Grid(), 2)}};
    Trial trial(empty, 2 * best_kernel().lane_count);
    best_kernel().search_planes({trial.puzzles, trial.findings}, {2, endless, never});
    BOOST_TEST(trial.check(2) == 0U);
    for (const Finding& finding : trial.findings) BOOST_REQUIRE_LT(finding.nodes, 200U);
}

BOOST_AUTO_TEST_CASE(a_stop_at_any_time_leaves_no_puzzle_looking_finished) {
    const std::size_t size = 2 * best_kernel().lane_count;
    for (const int calls : {0, 1, 2, 3, 5, 8, 13}) {
        int left = calls;
        const ShouldStop should_stop = [&] { return left-- <= 0; };
        Trial trial(mixed(), size);
        find(trial.puzzles, {most_known}, should_stop, trial.findings);
        BOOST_TEST(trial.check(most_known) > 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_puzzle_that_gets_lost_in_planes_is_finished_by_another_solver) {
    const std::vector<Known> known{{Grid(classic), {Grid(classic_solution)}},
                                   {Grid(huawei), backtrack(Grid(huawei), most_known)},
                                   {Grid(impossible), {}}};
    const std::size_t thirds = best_kernel().lane_count / 4;
    Trial in_planes(known, 3 * thirds), in_all(known, 3 * thirds);
    best_kernel().search_planes({in_planes.puzzles, in_planes.findings}, {2, 100, never});
    BOOST_TEST(in_planes.check(2) == thirds);
    find(in_all.puzzles, {2}, never, in_all.findings);
    BOOST_TEST(in_all.check(2) == 0U);
}

BOOST_AUTO_TEST_CASE(loose_puzzles_get_their_smallest_solutions_from_one_search) {
    RandomGrids random(15);
    std::vector<Known> loose;
    while (loose.size() < 20) {
        const Grid puzzle = random.with_givens(30);
        if (auto smallest = backtrack(puzzle, 2); smallest.size() == 2)
            loose.push_back({puzzle, smallest});
    }
    // The smallest is not asked for, so no second search looks for it.
    Trial trial(loose, best_kernel().lane_count);
    find(trial.puzzles, {2}, never, trial.findings);
    BOOST_TEST(trial.check(2) == 0U);
    BOOST_TEST(std::ranges::all_of(std::span(trial.findings).subspan(1), &Finding::is_smallest));
}

BOOST_AUTO_TEST_SUITE_END()

#include <kit/test.hpp>

#include "canonical.hpp"

using namespace gavotte;
using namespace gavotte::packing;

BOOST_AUTO_TEST_CASE(a_piece_is_placed_wherever_it_can_be_moved_to) {
    for (const Grid grid : test::all_grids) {
        std::size_t placements = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            BOOST_TEST_INFO_SCOPE("grid " << static_cast<int>(grid) << ", seed " << seed);
            Puzzle puzzle = test::random_puzzle(grid, seed);
            puzzle.start.clear();
            const Packing packing(puzzle, Keeping::all);
            std::vector<std::set<Shape>> found(puzzle.pieces.size()), expected;
            for (const Placement& placement : packing.placements)
                BOOST_TEST(found[placement.piece].insert(packing.cells_of(placement)).second);
            for (const Piece& piece : puzzle.pieces)
                expected.push_back(test::places_for(puzzle, piece));
            BOOST_CHECK(found == expected);
            placements += packing.placements.size();
        }
        BOOST_TEST(placements > 500U);
    }
}

BOOST_AUTO_TEST_CASE(distinct_keeps_exactly_one_solution_of_each_canonical_form) {
    for (const Grid grid : test::all_grids) {
        int solvable = 0, filtered = 0, barred = 0, started = 0, proved = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            BOOST_TEST_INFO_SCOPE("grid " << static_cast<int>(grid) << ", seed " << seed);
            const Puzzle puzzle = test::random_puzzle(grid, seed);
            const Packing whole(puzzle, Keeping::all), distinct(puzzle, Keeping::distinct),
                counting(puzzle, Keeping::distinct_for_count);
            if (!count(whole.problem, {.limit = 400}).complete) continue;
            auto expected = test::canonical_forms(whole);
            expected.erase(std::unique(expected.begin(), expected.end()), expected.end());
            BOOST_CHECK(test::canonical_forms(distinct) == expected);
            BOOST_CHECK(test::canonical_forms(counting) == expected);
            BOOST_TEST(count(puzzle, Which::distinct).solutions == expected.size());
            proved += whole.proof.empty() ? 0 : 1;
            if (expected.empty()) continue;
            BOOST_TEST(area_mismatch(puzzle) + whole.proof == "");
            ++solvable;
            filtered += distinct.filter ? 1 : 0;
            barred += counting.problem.item_count() > distinct.problem.item_count() ? 1 : 0;
            started += puzzle.start.empty() ? 0 : 1;
        }
        BOOST_TEST((filtered > 5 && solvable > filtered && barred > 0 && started > 1 && proved > 0),
                   solvable << ' ' << filtered << ' ' << barred << ' ' << started << ' ' << proved);
    }
}

BOOST_AUTO_TEST_CASE(a_rectangle_of_pentominoes_needs_no_filter) {
    BOOST_TEST(!Packing(read_puzzle({"6x10", {"pentominoes"}}), Keeping::distinct).filter);
}

BOOST_AUTO_TEST_CASE(the_filter_gives_the_same_count_on_several_threads) {
    const Puzzle dominoes = read_puzzle({.board = "6x8", .pieces = {"dominoes"}, .each = 24});
    Count shared;
    BOOST_TEST(test::threads_started_by([&] {
                   shared = count(dominoes, Which::distinct, {.threads = 3}).solutions;
               }) == 3U);
    BOOST_TEST(shared == count(dominoes, Which::distinct).solutions);
}

#include <kit/test.hpp>
#include <packing/read.hpp>

#include "canonical.hpp"

using namespace gavotte;
using namespace gavotte::packing;

namespace {

Count count_of(const Puzzle& puzzle, bool distinct, unsigned threads = 1) {
    const Packing packing(puzzle, distinct);
    return count(packing.problem, {.threads = threads, .filter = packing.filter}).solutions;
}

Puzzle box(std::string_view size, std::vector<Piece> pieces) {
    return {*board_of_size(size), std::move(pieces)};
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_sets_have_their_known_sizes_and_orientations) {
    const std::vector<std::tuple<std::string, std::size_t, std::size_t>> sets{
        {"tetrominoes", 5, 19}, {"pentominoes", 12, 63}, {"hexominoes", 35, 216}};
    for (const auto& [name, free, fixed] : sets) {
        std::size_t flat = 0;
        for (const Piece& piece : pieces_named(name))
            flat += std::ranges::count(orientations(piece.shape, true), 0,
                                       [](const Shape& s) { return s.back().layer; });
        BOOST_TEST(pieces_named(name).size() == free);
        BOOST_TEST(flat == fixed);
    }
}

BOOST_AUTO_TEST_CASE(the_pentominoes_have_their_published_counts, SLOW) {
    const Puzzle rectangle = box("6x10", pieces_named("pentominoes"));
    BOOST_TEST(!Packing(rectangle, true).filter);
    BOOST_TEST(count_of(rectangle, true) == 2339);
    BOOST_TEST(count_of(box("3x20", rectangle.pieces), false) == 8);
    Puzzle frame = box("8x8", rectangle.pieces);
    for (const char* hole : {"r4c4", "r4c5", "r5c4", "r5c5"}) frame.board.make_hole(hole);
    BOOST_TEST(count_of(frame, true) == 65);
}

BOOST_AUTO_TEST_CASE(the_soma_cube_has_240_solutions) {
    const Puzzle soma = box("3x3x3", pieces_named("soma"));
    BOOST_TEST(count_of(soma, false) == 48 * 240);
    BOOST_TEST(count_of(soma, true) == 240);
}

BOOST_AUTO_TEST_CASE(copies_are_interchangeable_and_symmetric_solutions_count_once) {
    // The domino tilings of a 6×6 square, in all and up to symmetry.
    const Puzzle dominoes = box("6x6", {{"D", {{0, 0, 0}, {0, 0, 1}}, 18}});
    BOOST_TEST(count_of(dominoes, false) == 6728);
    BOOST_TEST(count_of(dominoes, true) == 930);
}

BOOST_AUTO_TEST_CASE(the_filter_gives_the_same_count_on_several_threads) {
    const Puzzle dominoes = box("6x8", {{"D", {{0, 0, 0}, {0, 0, 1}}, 24}});
    Count shared;
    BOOST_TEST(test::threads_started_by([&] { shared = count_of(dominoes, true, 3); }) == 3U);
    BOOST_TEST(shared == count_of(dominoes, true));
}

BOOST_AUTO_TEST_CASE(distinct_keeps_exactly_one_solution_of_each_canonical_form) {
    int solvable = 0, filtered = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Puzzle puzzle = test::random_puzzle(seed);
        const Packing whole(puzzle, false), distinct(puzzle, true);
        if (!count(whole.problem, {.limit = 600}).complete) continue;
        auto expected = test::canonical_forms(whole);
        expected.erase(std::unique(expected.begin(), expected.end()), expected.end());
        BOOST_CHECK(test::canonical_forms(distinct) == expected);
        BOOST_TEST(count_of(puzzle, true) == expected.size());
        BOOST_TEST((expected.empty() || area_mismatch(puzzle).empty()));
        solvable += expected.empty() ? 0 : 1;
        filtered += !expected.empty() && distinct.filter ? 1 : 0;
    }
    BOOST_TEST(filtered > 30);
    BOOST_TEST(solvable > filtered + 10);
}

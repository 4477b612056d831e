// Other sizes and rules, and setting puzzles.
#include <gavotte/sudoku_generator.hpp>
#include <kit/test.hpp>

#include <sstream>

#include "known_grids.hpp"
#include "oracle.hpp"

using namespace gavotte::sudoku;
using namespace test;
using gavotte::Engine;

namespace {

std::vector<Grid> generated(const Recipe& recipe) {
    std::vector<Grid> puzzles;
    BOOST_TEST(generate(recipe, [&](const Grid& puzzle) { puzzles.push_back(puzzle); }));
    BOOST_TEST(puzzles.size() == recipe.number);
    return puzzles;
}

Rules mix(int bits) {
    return {.diagonal = (bits & 1) != 0,
            .windoku = (bits & 2) != 0,
            .anti_knight = (bits & 4) != 0,
            .anti_king = (bits & 8) != 0};
}

Grid without(Grid grid, std::size_t cell, std::size_t twin) {
    grid.cells()[cell] = grid.cells()[twin] = 0;
    return grid;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rules)

BOOST_AUTO_TEST_CASE(empty_grids_have_their_published_counts) {
    BOOST_TEST(count(Grid(1)).solutions == 1);
    BOOST_TEST(count(Grid(4)).solutions == 288);
    BOOST_TEST(count(Grid(4), {.rules = {.diagonal = true}}).solutions == 48);
    BOOST_TEST(count(Grid(4), {.rules = {.box_height = 1}}).solutions == 576);
    // The first row is one of 720.
    BOOST_TEST(count(Grid("123456" + std::string(30, '.'))).solutions == 28'200'960 / 720);
}

BOOST_AUTO_TEST_CASE(variants_agree_with_backtracking_in_every_mix) {
    for (int bits = 0; bits < 16; ++bits) {
        BOOST_TEST_INFO_SCOPE("mix " << bits);
        const Rules rules = mix(bits);
        BOOST_TEST(count(Grid(4), {.rules = rules}).solutions ==
                   backtrack(Grid(4), 1000, rules).size());
    }
    for (const int bits : {1, 2, 3, 4, 8, 12}) {
        const Rules rules = mix(bits);
        Grid puzzle = solve(Grid(), {.rules = rules, .any = true}).grid;
        std::ranges::fill(puzzle.cells().last(50), 0);
        const std::vector<Grid> expected = backtrack(puzzle, 20, rules);
        BOOST_TEST(count(puzzle, {.rules = rules, .limit = 20}).solutions == expected.size());
        for (const Engine engine : {Engine::automatic, Engine::links})
            BOOST_CHECK(solve(puzzle, {.rules = rules, .engine = engine}).grid == expected.at(0));
    }
}

BOOST_AUTO_TEST_CASE(regions_and_pencil_marks_agree_with_backtracking) {
    const Rules jigsaw{
        .regions = {0, 0, 0, 1, 1, 0, 0, 2, 1, 1, 3, 2, 2, 2, 1, 3, 3, 2, 4, 4, 3, 3, 4, 4, 4}};
    Grid puzzle(5);
    puzzle.strike_out(0, 0, 1);
    puzzle.strike_out(4, 2, 3);
    const std::vector<Grid> expected = backtrack(puzzle, 100'000, jigsaw);
    BOOST_TEST(count(puzzle, {.rules = jigsaw}).solutions == expected.size());
    BOOST_CHECK(solve(puzzle, {.rules = jigsaw}).grid == expected.at(0));
    const gavotte::Problem problem = encode(puzzle, jigsaw);
    BOOST_TEST(gavotte::count(problem).solutions == expected.size());
    BOOST_TEST(verify(puzzle, decode(problem, *gavotte::solve(problem).solution), jigsaw).fault ==
               "");
}

BOOST_AUTO_TEST_CASE(above_nine_the_smallest_is_found_on_request) {
    const Answer answer = solve(Grid(10), {.smallest = true});
    BOOST_TEST(answer.grid.to_string().starts_with("123456789A6789A12345"));
    BOOST_CHECK(answer.verdict == Verdict::several);
}

BOOST_AUTO_TEST_CASE(rules_that_do_not_fit_are_refused_and_clashes_are_named) {
    BOOST_CHECK_THROW(Grid(37), std::invalid_argument);
    BOOST_CHECK_THROW(solve(Grid(6), {.rules = {.windoku = true}}), std::invalid_argument);
    BOOST_CHECK_THROW(solve(Grid(), {.rules = {.box_height = 2}}), std::invalid_argument);
    BOOST_CHECK_THROW(solve(Grid(), {.rules = {.regions = {0}}}), std::invalid_argument);
    Grid grid;
    grid(0, 2) = grid(1, 4) = 7;
    BOOST_TEST(find_clash(grid, {.anti_knight = true}).value() ==
               "two 7s in cells a knight's move apart (r1c3, r2c5)");
}

BOOST_AUTO_TEST_CASE(published_big_grids_are_solved, NEEDS_SHARED_DATA) {
    for (const std::string name : {"16x16_30_0", "16x16_45_1", "25x25_55_0", "25x25_70_1"}) {
        std::istringstream text(read_file(shared_path("data/sudoku/large/inst" + name + ".txt")));
        int box = 0, digit = 0;
        text >> box >> digit;
        Grid puzzle(box * box);
        for (std::uint8_t& cell : puzzle.cells()) cell = text >> digit && digit > 0 ? digit : 0;
        BOOST_TEST(verify(puzzle, solve(puzzle).grid).fault == "");
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(setting)

BOOST_AUTO_TEST_CASE(puzzles_are_unique_minimal_and_symmetric) {
    for (const Symmetry symmetry : {Symmetry::none, Symmetry::rotate, Symmetry::mirror}) {
        for (const int side : {6, 9}) {
            for (const Grid& puzzle :
                 generated({.number = 3, .seed = 5, .side = side, .symmetry = symmetry})) {
                BOOST_TEST(backtrack(puzzle, 2).size() == 1U);
                for (int cell = 0; cell < side * side; ++cell) {
                    const int mirrored = cell / side * side + side - 1 - cell % side;
                    const int twin = std::array{cell, side * side - 1 - cell,
                                                mirrored}[static_cast<int>(symmetry)];
                    BOOST_TEST((puzzle.cells()[cell] == 0) == (puzzle.cells()[twin] == 0));
                    if (puzzle.cells()[cell] != 0)
                        BOOST_TEST(count(without(puzzle, cell, twin), {.limit = 2}).solutions == 2);
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_puzzles_whatever_the_threads_or_the_number) {
    Recipe recipe{.number = 20, .seed = 1, .difficulty = Difficulty::medium};
    const std::vector<Grid> puzzles = generated(recipe);
    BOOST_TEST(puzzles[0].to_string() ==
               "....7..........25..92384.7.....3.91..8.92.4..34..1....1..7..5...3...8...9......86");
    recipe.threads = 3;
    recipe.number = 7;
    std::vector<Grid> fewer;
    BOOST_TEST(threads_started_by([&] { fewer = generated(recipe); }) >= 2U);
    BOOST_CHECK(fewer == std::vector(puzzles.begin(), puzzles.begin() + 7));
}

BOOST_AUTO_TEST_CASE(hints_are_true_and_lead_to_the_solution_below_expert) {
    for (const Difficulty level :
         {Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::expert}) {
        for (const Rules& rules : {Rules(), mix(1)}) {
            for (Grid grid :
                 generated({.number = 2, .seed = 9, .rules = rules, .difficulty = level})) {
                BOOST_CHECK(difficulty(grid, rules) == level);
                const Answer answer = solve(grid, {.rules = rules});
                BOOST_CHECK(answer.verdict == Verdict::unique);
                while (const std::optional<Hint> step = hint(grid, rules))
                    grid(step->row, step->column) = step->digit;
                BOOST_TEST((grid == answer.grid) == (level != Difficulty::expert));
                BOOST_TEST(verify(grid, answer.grid, rules).fault == "");
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(known_puzzles_have_their_known_difficulties) {
    BOOST_CHECK(difficulty(Grid(classic)) == Difficulty::easy);
    // Arto Inkala's puzzle of 2012.
    const Grid inkala(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    BOOST_CHECK(difficulty(inkala) == Difficulty::expert);
    BOOST_TEST(hint(Grid('.' + classic_solution.substr(1)))->reason ==
               "r1c1 must be 5: it is the only place for 5 in box 1");
}

BOOST_AUTO_TEST_CASE(a_big_puzzle_starts_from_a_valid_grid) {
    const Grid puzzle = generated({.side = 20, .difficulty = Difficulty::easy}).at(0);
    BOOST_CHECK(solve(puzzle).verdict == Verdict::unique);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_made_is_refused) {
    BOOST_TEST(contains(message_of([] { generated({.side = 4, .rules = {.anti_king = true}}); }),
                        "no grid"));
    BOOST_TEST(contains(message_of([] { generated({.side = 1, .difficulty = Difficulty::hard}); }),
                        "10,000 tries"));
    BOOST_TEST(!generate({.time_limit = std::chrono::seconds(0)}, [](const Grid&) {}));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_big_windoku_is_generated_and_a_lucky_seed_keeps_its_puzzle, SLOW) {
    Recipe recipe{
        .seed = 9, .side = 16, .rules = {.windoku = true}, .difficulty = Difficulty::easy};
    BOOST_TEST(
        generated(recipe).at(0).to_string().starts_with("......916G..F..D...D..54.....2..4"));
    recipe.seed = 2;
    recipe.side = 25;
    BOOST_CHECK(solve(generated(recipe).at(0), {.rules = recipe.rules}).verdict == Verdict::unique);
}

BOOST_AUTO_TEST_CASE(a_grid_that_was_moved_from_is_still_a_grid) {
    std::vector<Grid> grids{Grid(16), Grid(16)};
    grids[0] = std::move(grids[1]);
    const Grid moved = std::move(grids[0]);
    BOOST_TEST(moved.side() == 16);
    for (const Grid& grid : grids) BOOST_TEST(grid.to_string() == empty);
}

#include <gavotte/sudoku.hpp>
#include <kit/test.hpp>

#include "checks.hpp"
#include "known_grids.hpp"
#include "oracle.hpp"
#include "random_grids.hpp"

using namespace test;
using gavotte::Engine;
namespace sudoku = gavotte::sudoku;

namespace {

/// The lanes hand a sparse grid to their fallback after this many nodes without a solution.
constexpr std::uint64_t patience = 200;

/// Sparse grids that are impossible for a reason that guessing is slow to meet.
const std::vector<std::string> misleading{
    impossible,
    ".......7....3.............................7.9......3..3.425....5.24............3.",
    ".....518....6.1...2...........5........1.6..4........553.....61.9................",
};

std::vector<Grid> collection(const std::string& name, std::size_t most) {
    std::vector<Grid> puzzles;
    for (const std::string& line : lines_of(read_file(shared_path("data/sudoku/" + name))))
        if (puzzles.size() < most) puzzles.emplace_back(line);
    BOOST_REQUIRE_EQUAL(puzzles.size(), most);
    return puzzles;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(known_values)

BOOST_AUTO_TEST_CASE(the_classic_puzzle_has_its_published_solution) {
    for (const Engine engine : engines)
        BOOST_TEST(shown(solve(Grid(classic), {.engine = engine})) == "unique " + classic_solution);
}

BOOST_AUTO_TEST_CASE(the_huawei_grid_gets_the_smallest_of_its_four_solutions) {
    for (const Engine engine : engines) {
        BOOST_TEST(shown(solve(Grid(huawei), {.engine = engine})) == "several " + huawei_smallest);
        BOOST_TEST(shown(count(Grid(huawei), {.engine = engine})) == "exactly 4");
    }
}

BOOST_AUTO_TEST_CASE(a_full_grid_is_its_own_solution) {
    for (const Engine engine : engines)
        BOOST_TEST(shown(solve(Grid(classic_solution), {.engine = engine})) ==
                   "unique " + classic_solution);
}

BOOST_AUTO_TEST_CASE(the_empty_grid_gets_the_first_of_all_grids) {
    for (const Engine engine : engines)
        BOOST_TEST(shown(solve(Grid(), {.engine = engine})) == "several " + empty_smallest);
}

BOOST_AUTO_TEST_CASE(misleading_grids_are_refuted_soon_by_the_fallback) {
    for (const std::string& puzzle : misleading) {
        const sudoku::Answer answer = solve(Grid(puzzle));
        BOOST_TEST(shown(answer) == "none " + puzzle);
        BOOST_TEST(answer.nodes > patience);
        BOOST_TEST(answer.nodes < 2 * patience);
        BOOST_TEST(shown(count(Grid(puzzle))) == "exactly 0");
        BOOST_TEST(shown(solve(Grid(puzzle), {.engine = Engine::links})) == "none " + puzzle);
    }
}

BOOST_AUTO_TEST_CASE(misleading_grids_in_disguise_leave_the_rest_of_their_batch_right) {
    RandomGrids random(1);
    std::vector<Grid> puzzles;
    for (std::size_t i = 0; i < 12; ++i) {
        puzzles.push_back(random.disguised(Grid(misleading[i % misleading.size()])));
        puzzles.emplace_back(huawei);
    }
    const std::vector<sudoku::Answer> answers = sudoku::solve(puzzles);
    for (std::size_t i = 0; i < puzzles.size(); i += 2) {
        BOOST_TEST(shown(answers[i]) == "none " + puzzles[i].to_string());
        BOOST_TEST(answers[i].nodes < 10 * patience);
        BOOST_TEST(shown(answers[i + 1]) == "several " + huawei_smallest);
    }
}

BOOST_AUTO_TEST_CASE(a_lone_given_anywhere_needs_few_nodes) {
    for (int cell = 0; cell < 81; ++cell) {
        Grid puzzle;
        puzzle.cells()[cell] = 5;
        const sudoku::Answer answer = solve(puzzle);
        BOOST_TEST(shown(answer) == "several " + backtrack(puzzle, 1)[0].to_string());
        BOOST_TEST(answer.nodes < 2 * patience);
    }
}

BOOST_AUTO_TEST_CASE(a_grid_that_misleads_reading_order_still_gets_its_smallest_solution) {
    for (const char* const text :
         {"...4..7........3....6.5..............5.........85.....3......2.6.1..........1....",
          "..........21.45...........3.....................5.....23......5...4.........5...."}) {
        const sudoku::Answer answer = solve(Grid(text));
        BOOST_TEST(answer.nodes > 2 * patience);
        BOOST_TEST(shown(answer) == shown(solve(Grid(text), {.engine = Engine::links})));
    }
}

BOOST_AUTO_TEST_CASE(a_clash_names_its_house_and_both_cells) {
    const auto clash = [](int row, int column) {
        Grid grid;
        grid(0, 0) = grid(row, column) = 5;
        return find_clash(grid).value_or("no clash");
    };
    BOOST_TEST(clash(0, 6) == "two 5s in row 1 (r1c1, r1c7)");
    BOOST_TEST(clash(8, 0) == "two 5s in column 1 (r1c1, r9c1)");
    BOOST_TEST(clash(1, 2) == "two 5s in box 1 (r1c1, r2c3)");
    BOOST_TEST(clash(1, 3) == "no clash");
}

BOOST_AUTO_TEST_CASE(the_encoding_has_324_items_and_729_options) {
    const gavotte::Problem problem = encode(Grid());
    BOOST_TEST(problem.item_count() == 324U);
    BOOST_TEST(problem.option_count() == 729U);
}

BOOST_AUTO_TEST_CASE(the_encoding_of_a_puzzle_has_just_its_solutions) {
    BOOST_TEST(encode(Grid(classic_solution)).option_count() == 81U);
    BOOST_TEST(shown(gavotte::count(encode(Grid(huawei)))) == "exactly 4");
    BOOST_TEST(shown(gavotte::count(encode(Grid(clashing)))) == "exactly 0");
}

BOOST_AUTO_TEST_CASE(text_that_is_no_grid_is_refused) {
    BOOST_TEST(contains(message_of([] { return Grid(classic.substr(1)); }), "not 80"));
    BOOST_TEST(contains(message_of([] { return Grid(classic.substr(1) + 'x'); }), "r9c9 is 'x'"));
}

BOOST_AUTO_TEST_CASE(a_cell_above_nine_is_refused_on_any_thread) {
    std::vector<Grid> puzzles(100, Grid(classic));
    puzzles.back()(1, 2) = 10;
    const std::string_view cause = "r2c3 holds 10";
    const auto check_solve = [&] {
        BOOST_TEST(contains(message_of([&] { sudoku::solve(puzzles, {.threads = 3}); }), cause));
    };
    BOOST_TEST(threads_started_by(check_solve) == 2U);
    BOOST_TEST(contains(message_of([&] { sudoku::count(puzzles, {.threads = 3}); }), cause));
    BOOST_TEST(contains(message_of([&] { encode(puzzles.back()); }), cause));
}

BOOST_AUTO_TEST_CASE(tdokus_test_puzzles_have_their_counts, NEEDS_SHARED_DATA) {
    const auto lines = lines_of(read_file(shared_path("data/sudoku/counted.txt")));
    BOOST_TEST(lines.size() == 43U);
    for (const std::string& line : lines) {  // PUZZLE:COUNT, then :SOLUTION if there is just one
        const Grid puzzle(line.substr(0, 81));
        const std::string number = line.substr(82, line.find(':', 82) - 82);
        for (const Engine engine : engines) {
            BOOST_TEST(shown(count(puzzle, {.engine = engine})) == "exactly " + number);
            if (number == "1")
                BOOST_TEST(shown(solve(puzzle, {.engine = engine})) == "unique " + line.substr(84));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_benchmark_puzzles_are_solved_and_unique, NEEDS_SHARED_DATA) {
    for (const char* name :
         {"17-clue.txt", "top1465.txt", "hardest-11plus.txt", "hardest-1106.txt"}) {
        const std::vector<Grid> puzzles = collection(name, 150);
        const std::vector<sudoku::Answer> answers = sudoku::solve(puzzles);
        for (std::size_t i = 0; i < puzzles.size(); ++i)
            BOOST_TEST((answers[i].verdict == sudoku::Verdict::unique &&
                        solves(answers[i].grid, puzzles[i])),
                       name << ':' << i + 1 << " gives " << shown(answers[i]));
    }
}

BOOST_AUTO_TEST_CASE(sergs_puzzles_get_their_smallest_solutions, NEEDS_SHARED_DATA) {
    const std::vector<Grid> puzzles = collection("serg-multi.txt", 200);
    const std::vector<sudoku::Answer> answers = sudoku::solve(puzzles);
    for (std::size_t i = 0; i < puzzles.size(); ++i)
        BOOST_TEST(shown(answers[i]) == "several " + backtrack(puzzles[i], 1).at(0).to_string());
}

BOOST_AUTO_TEST_SUITE_END()

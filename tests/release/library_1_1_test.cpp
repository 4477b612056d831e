// The same as library_1_0_test.cpp, for the calls, results and settings that release 1.1.0 added.
#include <gavotte/dlx.hpp>
#include <gavotte/packing.hpp>
#include <gavotte/reduce.hpp>
#include <gavotte/solver.hpp>
#include <gavotte/sudoku_generator.hpp>
#include <gavotte/sudoku_steps.hpp>
#include <gavotte/sudoku_text.hpp>
#include <gavotte/sudoku_tools.hpp>

#include <kit/test.hpp>
#include <sudoku/known_grids.hpp>

#include <sstream>

using namespace gavotte;

BOOST_AUTO_TEST_CASE(questions_about_one_problem) {
    std::istringstream matrix("1 0\n0 1\n1 1\n");
    const Problem problem = read_matrix(matrix);
    Solver solver(problem);
    const auto [listed, outcome, nodes] = solver.list({}, 5);
    BOOST_TEST((listed.size() == 2 && outcome == Outcome::exhausted && nodes > 0));
    BOOST_TEST((solver.count({}, 5).solutions == 2 && solver.solve({}).solution == listed[0]));

    const auto [options, has_solution, has_all, its_nodes] = possible(problem);
    BOOST_TEST((options.size() == 3 && has_solution && has_all));
    const auto [reduced, originals, is_reduced] = reduce(problem);
    BOOST_TEST((is_reduced && originals.size() == reduced.option_count()));
    const auto [ranking, lower_bound] = cheapest_with_bound(problem);
    BOOST_TEST((ranking.outcome() == Outcome::exhausted && lower_bound == 0));

    std::istringstream text("2|sat 2|sun 0:1|ann 0:2|bob\nsat ann\nsun ann\nsat bob\nsun bob\n");
    const auto [solution, reason, is_complete, more_nodes] = why(read_dlx(text));
    BOOST_REQUIRE(!solution && reason && is_complete);
    const auto& [items, assumptions, argument] = *reason;
    const auto& [needed, scarce, demand, supply, surplus] = argument.value();
    const auto [item, weight] = needed.at(0);
    BOOST_TEST((demand > supply + surplus && weight == 1));
}

BOOST_AUTO_TEST_CASE(packing_puzzles) {
    const packing::Puzzle puzzle = packing::read_puzzle(
        {"3x20", {"pentominoes"}, packing::Grid::square, {}, {}, "", true, false, {}});
    BOOST_TEST(packing::count(puzzle, packing::Which::distinct).solutions == 2U);
    const packing::Encoding encoding(puzzle, packing::Which::all);
    const Solution solution = solve(encoding.problem(), encoding.settings()).solution.value();
    const auto [piece, cells] = encoding.placed(solution).at(0);
    const auto [layer, row, column] = cells.at(0);
    BOOST_TEST((encoding.puzzle().pieces.at(piece).shape.size() == 5 && layer == 0));
    BOOST_TEST(encoding.why_impossible() == "");
    BOOST_TEST(
        (encoding.to_text(solution).size() >= 60 && encoding.to_svg(solution).starts_with("<")));
}

BOOST_AUTO_TEST_CASE(sudoku_text_and_clues) {
    const sudoku::Puzzle puzzle =
        sudoku::read_puzzles("cage 3 r1c1 r1c2\n................\n", "").at(0);
    const sudoku::Clue cage("cage", {3}, {{0, 0}, {0, 1}});
    BOOST_TEST((puzzle.rules().clues.at(0) == cage && cage.to_string() == "cage 3 r1c1 r1c2"));
    BOOST_TEST(sudoku::count(puzzle.grid(), {puzzle.rules()}).solutions == 48U);
    BOOST_TEST(to_text(puzzle.grid(), {sudoku::Format::line, {}, "ABCD"}) == "................\n");
    BOOST_TEST(test::contains(to_svg(puzzle.grid(), puzzle.rules(), std::nullopt), "<svg"));
    const std::vector<sudoku::BookletPuzzle> pages{{puzzle.grid(), puzzle.rules(), "ABCD"}};
    BOOST_TEST(test::contains(to_html(pages, {true, {}}), "Answers"));
}

BOOST_AUTO_TEST_CASE(sudoku_steps_and_tools) {
    const sudoku::Grid puzzle(test::classic), open(test::huawei);
    const auto [verdict, way] = sudoku::steps(puzzle, {});
    const auto& [technique, rating, is_bound, reason, cells, placed, removed] = way.at(0);
    const auto [row, column, digit] = placed.value();
    BOOST_TEST(test::classic_solution[9 * row + column] == '0' + digit);
    const auto [rated, value, is_lower_bound] = sudoku::rate(puzzle, {});
    BOOST_TEST((verdict == sudoku::Verdict::unique && rated == verdict && value == 1.2));

    const auto [several, marked] = sudoku::candidates(open, {});
    const auto [diagnosed, cause, differing] = sudoku::diagnose(open, {});
    BOOST_TEST((several == diagnosed && marked.has_pencil_marks() && differing.size() >= 4));
    const auto [broken, repairs] = sudoku::repair(sudoku::Grid("55" + test::classic.substr(2)), {});
    BOOST_TEST((broken == sudoku::Verdict::none && repairs.size() == 2));
    BOOST_TEST(
        (sudoku::minimise(puzzle, {}).grid != puzzle && sudoku::canonical(puzzle) != puzzle));

    const sudoku::Recipe recipe{1, 7,  9,  {},           {},        sudoku::Symmetry::flip,
                                1, {}, {}, {{2.0, 3.0}}, {{20, 40}}};
    BOOST_TEST(generate(
        recipe, [](const sudoku::Grid& made) { BOOST_TEST(sudoku::rate(made).value >= 2); }));
}

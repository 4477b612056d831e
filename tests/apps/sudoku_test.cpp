#include <kit/test.hpp>
#include <sudoku/known_grids.hpp>
#include <sudoku/oracle.hpp>
#include <sudoku/random_grids.hpp>
#include <support/concat.hpp>
#include <support/text.hpp>

#include <csignal>

#include "checks.hpp"

using namespace test;
using gavotte::concat;

namespace {

Ended sudoku(Words options, std::string_view input, const Words& environment = {}) {
    options.insert(options.begin(), "sudoku");
    return run(options, input, environment);
}

/// Reads from a file, which unlike a pipe is read to its end however late that is.
Ended sudoku_from_file(Words options, std::string_view input) {
    const Scratch scratch;
    options.push_back(scratch.write("in.txt", input));
    return sudoku(options, "");
}

std::string joined(const Words& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

std::string rows(std::string_view cells, std::string_view between = "") {
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i)
        text += concat(cells[i], i % 9 == 8 ? "\n" : between);
    return text;
}

std::string spaced(std::string cells) {
    std::ranges::replace(cells, '.', '0');
    return rows(cells, " ");
}

std::string array(std::string_view cells, std::string_view between_rows = "") {
    std::string text = "[[";
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i > 0) text += i % 9 == 0 ? concat("],", between_rows, '[') : ",";
        text += concat('"', cells[i], '"');
    }
    return text + "]]\n";
}

/// A puzzle in some layout, and the answer in the layout that goes with it.
const std::vector<std::pair<std::string, std::string>> exchanges{
    {classic + '\n', classic_solution + '\n'},
    {spaced(classic), spaced(classic_solution) + '\n'},
    {rows(classic), rows(classic_solution) + '\n'},
    {array(classic), array(classic_solution)},
    {array(classic, "\n "), array(classic_solution)},
};

}  // namespace

BOOST_AUTO_TEST_SUITE(sudoku_layouts)

BOOST_AUTO_TEST_CASE(each_answer_follows_its_puzzles_layout_even_in_a_mix) {
    std::string puzzles, answers;
    for (const auto& [puzzle, answer] : exchanges) {
        check_answer(sudoku({}, puzzle), answer);
        puzzles += puzzle;
        answers += answer;
    }
    check_answer(sudoku({}, puzzles), answers);
}

BOOST_AUTO_TEST_CASE(each_answer_is_written_before_more_input_is_awaited) {
    Program program({"sudoku"});
    for (const auto& [puzzle, answer] : exchanges) {
        program.write(puzzle);
        for (const std::string& line : lines_of(answer)) BOOST_TEST(program.read_line() == line);
    }
    check_answer(program.finish(), "");
}

BOOST_AUTO_TEST_CASE(a_tail_after_the_cells_is_ignored) {
    std::string puzzles;
    for (const char* tail : {" ED=1.2/1.2", "\t7", ",easy", ";1", ":1:2", "|x", "#3"})
        puzzles += classic + tail + '\n';
    check_answer(sudoku({}, puzzles), repeated(classic_solution + '\n', 7));
}

BOOST_AUTO_TEST_CASE(comments_titles_and_windows_line_ends_are_passed_over) {
    check_answer(sudoku({}, "\ufeff# easy\r\n\r\n" + classic + "\r\n"), classic_solution + '\n');
    check_answer(sudoku({}, repeated("Grid 01\n" + rows(classic), 2)),
                 repeated(rows(classic_solution) + '\n', 2));
}

BOOST_AUTO_TEST_CASE(to_chooses_the_format) {
    const auto to = [](const char* format) { return sudoku({"--to", format}, rows(classic)); };
    check_answer(to("line"), classic_solution + '\n');
    check_answer(to("grid"), rows(classic_solution) + '\n');
    check_answer(to("spaced"), spaced(classic_solution) + '\n');
    check_answer(to("leetcode"), array(classic_solution));
    check_answer(to("csv"), concat("puzzle,solution\n", classic, ',', classic_solution, '\n'));
    check_answer(to("pretty"), R"(+-------+-------+-------+
| 5 3 4 | 6 7 8 | 9 1 2 |
| 6 7 2 | 1 9 5 | 3 4 8 |
| 1 9 8 | 3 4 2 | 5 6 7 |
+-------+-------+-------+
| 8 5 9 | 7 6 1 | 4 2 3 |
| 4 2 6 | 8 5 3 | 7 9 1 |
| 7 1 3 | 9 2 4 | 8 5 6 |
+-------+-------+-------+
| 9 6 1 | 5 3 7 | 2 8 4 |
| 2 8 7 | 4 1 9 | 6 3 5 |
| 3 4 5 | 2 8 6 | 1 7 9 |
+-------+-------+-------+

)");
}

BOOST_AUTO_TEST_CASE(json_has_one_object_for_each_puzzle) {
    const std::string expected = joined({
        R"({"puzzle":1,"status":"solved","solution":")" + classic_solution +
            R"(","unique":true,"difficulty":"easy"})",
        R"({"puzzle":2,"status":"solved","solution":")" + huawei_smallest + R"(","unique":false})",
        R"({"puzzle":3,"status":"no solution"})",
        R"json({"puzzle":4,"status":"invalid","error":"two 5s in row 1 (r1c1, r1c7)"})json",
    });
    BOOST_TEST(sudoku({"--to", "json"}, joined({classic, huawei, impossible, clashing})).out ==
               expected);
    check_answer(sudoku({"--to", "json", "--count"}, huawei),
                 joined({R"({"puzzle":1,"status":"counted","count":4,"complete":true})"}));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(sudoku_faults)

BOOST_AUTO_TEST_CASE(a_bad_line_is_named_and_the_rest_are_answered_in_order) {
    const Ended ended = sudoku({}, joined({classic, classic.substr(1), clashing, "", classic + '1',
                                           'z' + classic.substr(1), classic}));
    BOOST_TEST(ended.out == joined({classic_solution, "invalid", "invalid", "invalid", "invalid",
                                    classic_solution}));
    BOOST_TEST(
        ended.err ==
        joined({"<stdin>:2: the line has 80 cells, but needs 81",
                "<stdin>:3: two 5s in row 1 (r1c1, r1c7)",
                "<stdin>:5: the line has 82 cells, but needs 81",
                "<stdin>:6: cell 1 of the line is 'z'; use 1 to 9, and 0 or . for a blank"}));
    BOOST_TEST(ended.exit == 2);
}

BOOST_AUTO_TEST_CASE(a_missing_row_spoils_only_its_own_grid) {
    const std::string good = spaced(classic), answer = spaced(classic_solution);
    const Ended ended = sudoku({}, joined({good, spaced(classic.substr(9)), good}));
    BOOST_TEST(ended.out == joined({answer, "invalid\n", answer}));
    BOOST_TEST(ended.err == "<stdin>:11: the grid that starts here has 8 rows, but needs 9\n");
}

BOOST_AUTO_TEST_CASE(a_bad_row_is_named_by_its_own_line) {
    Words lines = lines_of(spaced(classic));
    lines[3] = "8 0 0 0 6 0 0 3";
    BOOST_TEST(sudoku({}, joined(lines)).err == "<stdin>:4: row 4 has 8 cells, but needs 9\n");
    lines[3] = "8 0 0 0 6 0 0 0 3";
    lines[2] = "0 9 8 0 0 0 0 6 10";
    BOOST_TEST(contains(sudoku({}, joined(lines)).err, "<stdin>:3: cell 9 of row 3 is '10'"));
}

BOOST_AUTO_TEST_CASE(a_broken_array_is_invalid) {
    BOOST_TEST(sudoku({}, array(classic.substr(9))).err ==
               "<stdin>:1: the array has 8 rows, but needs 9\n");
    const Ended ended = sudoku({}, array(classic).substr(0, 100) + '\n' + array(classic));
    BOOST_TEST(ended.out == "invalid\n" + array(classic_solution));
    BOOST_TEST(contains(ended.err, "<stdin>:1: the array that starts here has no closing ]"));
}

BOOST_AUTO_TEST_CASE(prose_is_an_error_but_no_input_is_not) {
    const Ended prose = sudoku({}, "hello\n");
    BOOST_TEST(contains(prose.err, "<stdin>:1: 'hello' is not a puzzle"));
    BOOST_TEST(prose.exit == 2);
    check_answer(sudoku({"--quiet"}, ""), "");
}

BOOST_AUTO_TEST_CASE(several_solutions_give_the_smallest_and_a_note) {
    const Ended ended = sudoku({}, spaced(huawei));
    BOOST_TEST(ended.out == spaced(huawei_smallest) + '\n');
    BOOST_TEST(contains(ended.err, "<stdin>:1: not unique"));
    BOOST_TEST(ended.exit == 0);
}

BOOST_AUTO_TEST_CASE(no_solution_exits_with_1) {
    const Ended ended = sudoku({}, joined({impossible, classic}));
    BOOST_TEST(ended.out == joined({"no solution", classic_solution}));
    BOOST_TEST(contains(ended.err, "<stdin>:1: no solution"));
    BOOST_TEST(ended.exit == 1);
}

BOOST_AUTO_TEST_CASE(a_puzzle_left_unanswered_prints_stopped) {
    const Ended ended = sudoku_from_file({"--time-limit", "0"}, joined({classic, huawei}));
    BOOST_TEST(ended.out == "stopped\nstopped\n");
    BOOST_TEST(ended.exit == 3);
    const Ended counted = sudoku_from_file({"--count", "--time-limit", "0.05"}, empty);
    BOOST_TEST(counted.out.starts_with("at least "));
    BOOST_TEST(counted.exit == 3);
}

BOOST_AUTO_TEST_CASE(invalid_outranks_stopped_and_no_solution) {
    BOOST_TEST(sudoku({}, joined({impossible, clashing, impossible})).exit == 2);
    BOOST_TEST(sudoku_from_file({"--time-limit", "0"}, joined({empty, clashing, empty})).exit == 2);
}

BOOST_AUTO_TEST_CASE(stopped_outranks_no_solution) {
    Program program({"sudoku"});
    program.write(impossible + '\n');
    BOOST_TEST(program.read_line() == "no solution");
    program.signal(SIGINT);
    BOOST_TEST(program.wait().exit == 3);
}

BOOST_AUTO_TEST_CASE(after_twenty_notes_of_a_kind_the_rest_are_summed_up) {
    BOOST_TEST(lines_of(sudoku({}, repeated(huawei + '\n', 20)).err).size() == 20U);
    const Words notes = lines_of(sudoku({}, repeated(huawei + '\n', 25) + clashing).err);
    BOOST_REQUIRE_EQUAL(notes.size(), 22U);
    BOOST_TEST(contains(notes[19], "<stdin>:20: not unique"));
    BOOST_TEST(contains(notes[20], "<stdin>:26: two 5s"));
    BOOST_TEST(notes[21] == "gavotte: not unique: 5 more puzzles, 25 in all");
}

BOOST_AUTO_TEST_CASE(quiet_drops_notes_but_not_errors) {
    BOOST_TEST(sudoku({"--quiet"}, joined({huawei, impossible, clashing})).err ==
               "<stdin>:3: two 5s in row 1 (r1c1, r1c7)\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(sudoku_options)

BOOST_AUTO_TEST_CASE(a_count_is_an_answer_even_if_it_is_zero) {
    const std::string puzzles = joined({classic, huawei, impossible});
    check_answer(sudoku({"--count"}, puzzles), "1\n4\n0\n");
    check_answer(sudoku({"--count", "--limit", "2"}, puzzles), "1\nat least 2\n0\n");
}

BOOST_AUTO_TEST_CASE(all_lists_each_solution_and_limit_keeps_the_first) {
    Words expected;
    for (const Grid& grid : backtrack(Grid(huawei), 5)) expected.push_back(grid.to_string());
    const Words all = lines_of(sudoku({"--all"}, huawei).out);
    BOOST_REQUIRE(std::ranges::is_permutation(all, expected));
    check_answer(sudoku({"--limit", "2"}, huawei), joined({all[0], all[1]}));
    check_answer(sudoku({"--all"}, joined({huawei, classic})),
                 joined({joined(all), classic_solution, ""}));
}

BOOST_AUTO_TEST_CASE(a_hint_is_one_line_for_each_puzzle) {
    check_answer(
        sudoku({"--hint"}, spaced('.' + classic_solution.substr(1)) + classic_solution),
        "r1c1 must be 5: it is the only place for 5 in box 1\nthe grid is full and right\n");
}

BOOST_AUTO_TEST_CASE(any_gives_a_solution_without_a_note) {
    const Ended ended = sudoku({"--any"}, huawei);
    BOOST_TEST(solves(Grid(lines_of(ended.out).at(0)), Grid(huawei)));
    BOOST_TEST(ended.err == "");
}

BOOST_AUTO_TEST_CASE(stats_are_the_last_line_of_standard_error) {
    for (const std::string& engine : Words{"lanes", "links"}) {
        const Words notes = lines_of(sudoku({"--stats", "--engine", engine, "--threads", "3"},
                                            joined({classic, huawei}), {"GAVOTTE_SIMD=portable"})
                                         .err);
        BOOST_REQUIRE_EQUAL(notes.size(), 2U);
        BOOST_TEST(
            contains(notes[1], R"({"engine":")" + engine + R"(","method":")" +
                                   (engine == "lanes" ? engine : "tree") +
                                   R"(","simd":"portable","threads":3,"solutions":2,"nodes":)"));
        BOOST_TEST(contains(notes[1], R"(,"seconds":)"));
        BOOST_TEST(notes[1].ends_with('}'));
    }
}

BOOST_AUTO_TEST_CASE(the_emitted_problem_has_just_the_puzzles_solutions) {
    BOOST_TEST(lines_of(sudoku({"--emit-dlx"}, empty).out).size() == 1U + 729U);

    const std::string problem = sudoku({"--emit-dlx"}, huawei).out;
    BOOST_TEST(gavotte::words_of(lines_of(problem).at(0)).size() == 324U);
    check_answer(run({"solve", "--count"}, problem), "4\n");
}

BOOST_AUTO_TEST_CASE(emit_dlx_takes_one_valid_puzzle) {
    for (const std::string& input : {joined({classic, huawei}), clashing, std::string()}) {
        const Ended ended = sudoku({"--emit-dlx"}, input);
        BOOST_TEST(ended.out == "");
        BOOST_TEST(ended.exit == 2);
    }
}

BOOST_AUTO_TEST_CASE(notes_deep_in_a_big_file_name_their_own_lines) {
    Words lines(5000, classic), answers(5000, classic_solution);
    lines[1500] = huawei;
    answers[1500] = huawei_smallest;
    lines[4321] = clashing;
    answers[4321] = "invalid";
    const Ended ended = sudoku({}, joined(lines));
    BOOST_CHECK(ended.out == joined(answers));
    BOOST_TEST(lines_of(ended.err).size() == 2U);
    BOOST_TEST(contains(ended.err, ":1501: not unique"));
    BOOST_TEST(contains(ended.err, ":4322: two 5s in row 1"));
}

BOOST_AUTO_TEST_CASE(every_engine_instruction_set_and_thread_count_gives_the_same_bytes) {
    // Several batches' worth, most of it quick for links.
    RandomGrids random(3);
    std::string input;
    for (const Grid& grid : random.mixed(60)) {
        input += joined({grid.to_string(), classic.substr(1)});
        for (int i = 0; i < 50; ++i) input += random.disguised(Grid(classic)).to_string() + '\n';
    }
    Words instruction_sets;
    for (const std::string& name : Words{"avx512", "avx2", "neon", "portable"})
        if (run({"--version"}, "", {"GAVOTTE_SIMD=" + name}).exit == 0)
            instruction_sets.push_back("GAVOTTE_SIMD=" + name);
    BOOST_REQUIRE(!instruction_sets.empty());

    for (const Words& question : {Words{"--to=json"}, Words{"--count", "--limit=200"}}) {
        const auto ask = [&](Words options, const Words& environment) {
            options.insert(options.end(), question.begin(), question.end());
            return sudoku(options, input, environment);
        };
        const Ended links = ask({"--engine=links", "--threads=2"}, {});
        BOOST_TEST(lines_of(links.out).size() == lines_of(input).size());
        for (const std::string& simd : instruction_sets) {
            for (const char* threads : {"--threads=1", "--threads=5"}) {
                const Ended lanes = ask({"--engine=lanes", threads}, {simd});
                BOOST_TEST_INFO_SCOPE(question[0] << ' ' << simd << ' ' << threads);
                BOOST_CHECK(lanes.out == links.out);
                BOOST_TEST(lanes.err == links.err);
                BOOST_TEST(lanes.exit == links.exit);
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

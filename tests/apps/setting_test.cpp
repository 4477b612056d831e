// Steps, ratings, the tools for setters and booklets, as the program prints them.
#include <kit/test.hpp>
#include <sudoku/known_grids.hpp>

#include <nlohmann/json.hpp>

#include "checks.hpp"

using namespace test;

namespace {

const std::string mistyped = "55" + classic.substr(2);
/// Its two solutions differ in a rectangle.
const std::string rectangle = "..343412..434321";

nlohmann::json json_for(const std::string& tool, const std::string& puzzle) {
    return nlohmann::json::parse(run({"sudoku", tool, "--to", "json", puzzle}).out);
}

}  // namespace

BOOST_AUTO_TEST_CASE(steps_take_a_line_each_and_an_empty_line_parts_the_puzzles) {
    const Ended ended = run({"sudoku", "--steps", classic, huawei, impossible, classic_solution});
    const Words lines = lines_of(ended.out);
    BOOST_TEST(lines[0] == "hidden single (1.2): box 2 has one place left for 8; place 8 in r1c6");
    BOOST_TEST(lines[51] == "");
    BOOST_TEST(ended.out.ends_with(
        "the puzzle has several solutions\n\nno solution\n\nthe grid is full and right\n"));
    BOOST_TEST(contains(ended.err, "not unique: solutions differ in r"));
    BOOST_TEST(ended.exit == 1);

    std::string lettered = classic;
    for (char& cell : lettered) cell = cell == '.' ? cell : static_cast<char>(cell - '1' + 'A');
    BOOST_TEST(contains(run({"sudoku", "--steps", lettered}).err,
                        "the steps write ABCDEFGHI as 123456789"));

    const nlohmann::json way = json_for("--steps", classic);
    BOOST_TEST(
        (way["status"] == "explained" && way["unique"] == true && way["steps"].size() == 51));
    BOOST_TEST(
        way["steps"][0] ==
        nlohmann::json::parse(R"({"technique": "hidden single", "rating": 1.2, "at_least": false,
        "reason": "box 2 has one place left for 8", "cells": ["r1c6"],
        "placed": {"cell": "r1c6", "digit": 8}, "removed": []})"));
}

BOOST_AUTO_TEST_CASE(a_rating_is_a_number_or_says_why_there_is_none) {
    check_answer(run({"sudoku", "--rate", classic}), "1.2\n");
    check_answer(run({"sudoku", "--rate", "--to", "csv", classic}),
                 "puzzle,rating\n" + classic + ",1.2\n");
    check_answer(run({"sudoku", "--rate", "--to", "json", classic}),
                 R"({"puzzle":1,"status":"rated","rating":1.2,"at_least":false})"
                 "\n");
    const Ended ended = run({"sudoku", "--rate", huawei, rectangle, clashing});
    BOOST_TEST(ended.out == "not unique\ninvalid\ninvalid\n");
    BOOST_TEST(contains(ended.err, "--rate takes only classic 9x9 puzzles"));
    BOOST_TEST(run({"sudoku", "--rate", huawei}).exit == 1);
}

BOOST_AUTO_TEST_CASE(candidates_can_be_read_back) {
    check_answer(run({"sudoku", "--candidates", "--to", "grid", rectangle}),
                 "12 12 3 4\n3  4  1 2\n12 12 4 3\n4  3  2 1\n\n");
    BOOST_TEST(json_for("--candidates", rectangle)["candidates"][1] == nlohmann::json({1, 2}));
    const std::string line = run({"sudoku", "--candidates", "--to", "line", huawei}).out;
    BOOST_TEST((line.size() == 730 && line.starts_with("......7...2.......")));
    check_answer(run({"sudoku", "--count"}, line), "4\n");
    check_answer(run({"sudoku", "--count"}, run({"sudoku", "--candidates", huawei}).out), "4\n");
}

BOOST_AUTO_TEST_CASE(a_mistyped_given_is_found_even_if_it_clashes) {
    check_answer(run({"sudoku", "--repair", mistyped}), "r1c2: remove 5\nr1c2: change 5 to 3\n");
    BOOST_TEST(json_for("--repair", mistyped)["repairs"][1] ==
               nlohmann::json({{"cell", "r1c2"}, {"given", 5}, {"digit", 3}}));
    const Ended hopeless = run({"sudoku", "--repair", test::empty});
    BOOST_TEST((hopeless.out == "no repair\n" && hopeless.exit == 1));
    check_answer(run({"sudoku", "--repair", classic}), "ok\n");
}

BOOST_AUTO_TEST_CASE(a_minimised_puzzle_and_a_canonical_one_are_puzzles) {
    const std::string minimal = run({"sudoku", "--minimise", classic}).out;
    BOOST_TEST(std::ranges::count(minimal, '.') > std::ranges::count(classic, '.'));
    check_answer(run({"sudoku"}, minimal), classic_solution + '\n');
    check_answer(run({"sudoku", "--minimise"}, minimal), minimal);
    BOOST_TEST(run({"sudoku", "--minimise", huawei}).out == "not unique\n");

    const std::string turned(classic.rbegin(), classic.rend());
    check_answer(run({"sudoku", "--canonical", turned}),
                 json_for("--canonical", classic)["grid"].get<std::string>() + '\n');
    BOOST_TEST(contains(run({"sudoku", "--canonical", mistyped}).err, "two 5s"));
}

BOOST_AUTO_TEST_CASE(an_unsolved_puzzle_keeps_its_rules_and_its_pencil_marks_in_every_format) {
    for (const std::string& text :
         Words{classic, run({"sudoku", "--candidates", huawei}).out,
               "diagonal\n" + std::string(16, '.'), "cage 3 r1c1 r1c2\n" + std::string(16, '.'),
               "3 124 1 4\n14 14 2 3\n124 14 3 12\n124 3 14 124\n"}) {
        const std::string count = run({"sudoku", "--count"}, text).out;
        for (const char* format : {"line", "grid", "spaced", "pretty", "leetcode", "csv", "json"}) {
            // Such pencil marks take several lines, and a cell of a table is read only from one.
            if (text.starts_with("3 ") && format == std::string("csv")) continue;
            BOOST_TEST_INFO_SCOPE(text << " as " << format);
            check_answer(
                run({"sudoku", "--count"}, run({"sudoku", "--unsolved", "--to", format}, text).out),
                count);
        }
    }
    check_answer(run({"sudoku", "--unsolved", "--to", "grid", rectangle}),
                 "..34\n3412\n..43\n4321\n\n");
}

BOOST_AUTO_TEST_CASE(a_booklet_has_answers_unless_it_is_unsolved) {
    const Words recipe{"generate", "--number", "3",        "--seed", "1",
                       "--rating", "4.0-5.0",  "--givens", "-30"};
    Words with_html = recipe;
    with_html.insert(with_html.end(), {"--to", "html"});
    const std::string puzzles = run(recipe).out, booklet = run(with_html).out;
    BOOST_TEST(contains(booklet, "<b>3</b> <span>expert, 4."));
    BOOST_TEST(contains(booklet, "Answers"));
    check_answer(run({"sudoku", "--to", "html"}, puzzles), booklet);
    const std::string bare = run({"sudoku", "--unsolved", "--to", "html"}, puzzles).out;
    BOOST_TEST(bare == booklet.substr(0, booklet.find("<section id=\"answers\"")) + "</html>\n");
}

BOOST_AUTO_TEST_CASE(a_tool_that_is_stopped_never_says_no_solution) {
    for (const char* tool : {"--steps", "--rate", "--candidates", "--repair", "--minimise"}) {
        const Ended ended =
            run({"sudoku", tool, "--time-limit", "0", "--engine", "links", classic});
        BOOST_TEST((ended.out == "stopped\n" || ended.out == "stopped\n\n"),
                   tool << ": " << ended.out);
        BOOST_TEST(contains(ended.err, "allow more time"));
        BOOST_TEST(ended.exit == 3);
    }
}

BOOST_AUTO_TEST_CASE(tools_refuse_what_they_cannot_do) {
    check_refused({"sudoku", "--steps", "--rate"}, "--steps and --rate do not combine");
    check_refused({"sudoku", "--repair", "--to", "svg"}, "--repair and --to svg do not combine");
    check_refused({"sudoku", "--to", "html", "--all"}, "--to html and --all do not combine");
    check_refused({"generate", "--rating", "5-4"}, "--rating needs a number or a range");
    check_refused({"generate", "--givens", "30.5"}, "--givens needs a number or a range");
    check_refused({"generate", "--variant", "killer", "--givens", "3"}, "a killer has no");
}

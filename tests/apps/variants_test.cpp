// Variant Sudoku on the command line.
#include <pugixml.hpp>

#include "checks.hpp"

using namespace test;

namespace {

const std::string killer =
    "cage 3 r1c1 r1c2; cage 8 r1c3 r1c4 r2c4; thermo r3c1 r2c1; arrow r4c1 r4c2 r3c3; empty 4";

/// The words in a picture, which must be sound XML.
std::string words_in_picture(const Ended& ended, std::size_t pictures) {
    pugi::xml_document document;
    BOOST_TEST_REQUIRE(document.load_string(ended.out.c_str()).status == pugi::status_ok);
    BOOST_TEST(document.select_nodes("//svg[rect]").size() == pictures);
    std::string words;
    for (const pugi::xpath_node& text : document.select_nodes("//text"))
        words += std::string(text.node().child_value()) + ' ';
    return words;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_variant_gets_the_same_answers_from_its_encoding) {
    const std::string count = run({"sudoku", "--count", killer}).out;
    BOOST_TEST(count != "0\n");
    check_answer(run({"sudoku", "--count", "--engine", "links", killer}), count);
    check_answer(solve({"--count"}, run({"sudoku", "--emit-dlx", killer}).out), count);
    BOOST_TEST(
        std::to_string(lines_of(run({"sudoku", "--all", "--to", "line", killer}).out).size()) +
            '\n' ==
        count);
    BOOST_TEST(contains(run({"sudoku", "--explain", killer}).out, "1 and 2 in the cage 3 at r1c1"));
    BOOST_TEST(run({"sudoku", "--compare", killer}).exit == 0);
}

BOOST_AUTO_TEST_CASE(a_clash_or_a_dead_end_names_its_clue) {
    const Ended clash = run({"sudoku", "cage 3 r1c1 r1c2; 4..............."});
    BOOST_TEST(clash.err == "<argument>:1: the cage 3 at r1c1 is broken by 4 in r1c1\n");
    BOOST_TEST(clash.exit == 2);
    const Ended none = run({"sudoku", "cage 30 r1c1 r1c2"});
    BOOST_TEST(contains(none.err, "the cage 30 at r1c1 cannot be met"));
    BOOST_TEST(none.exit == 1);
    const Ended wrong = run({"sudoku", "--check", "-", killer}, "3214412324311342\n");
    BOOST_TEST(contains(
        wrong.out, "wrong: <stdin>:1: the cage 3 at r1c1 is broken by 3 in r1c1 and 2 in r1c2"));
}

BOOST_AUTO_TEST_CASE(a_drawing_that_may_hide_a_rule_gets_a_note) {
    const std::string start = R"({"size":1,"grid":[[{}]],"line":[{"lines":[["R1C1"]])";
    BOOST_TEST(contains(run({"sudoku"}, start + "}]}").err, "drawings ('line')"));
    check_answer(run({"sudoku"}, start + R"(,"fromConstraint":"Renban"}]})"), "1\n");
}

BOOST_AUTO_TEST_CASE(a_samurai_is_answered_and_checked_as_its_369_cells) {
    const std::string puzzle = '1' + repeated(".", 368),
                      answer = run({"sudoku", "--any", puzzle}).out;
    BOOST_TEST((answer.size() == 370 && answer.find_first_not_of("123456789") == 369));
    check_answer(run({"sudoku", "--check", "-", puzzle}, answer), "ok\n");
    BOOST_TEST(contains(run({"sudoku", repeated(".", 9) + "55" + repeated(".", 358)}).err,
                        "two 5s in row 1 of the top right grid (r1c13, r1c14)"));
    BOOST_TEST(run({"sudoku", puzzle}).out.starts_with("123456789123456789456789123"));
}

BOOST_AUTO_TEST_CASE(pictures_show_the_clues_and_the_digits) {
    const std::string words = words_in_picture(run({"sudoku", "--to", "svg", killer}), 1);
    BOOST_TEST(words.starts_with("3 8 "));
    BOOST_TEST(words.ends_with(" thermo arrow cage "));
    words_in_picture(run({"sudoku", "--to", "svg", "--limit", "5", repeated(".", 16)}), 5);
    words_in_picture(
        run({"generate", "--variant", "killer", "--box", "2x2", "--number", "2", "--to", "svg"}),
        2);
    check_refused({"sudoku", "--to", "svg", "--hint", killer}, "do not combine");
}

BOOST_AUTO_TEST_CASE(rules_of_iss_that_are_kept_apart_from_a_grid_get_a_note) {
    const std::string grid = "12..\n....\n....\n....\n", pieces = ".Shape~4x4\n.AntiKnight\n";
    for (const std::string& text : {grid + pieces, ".Shape~4x4.AntiKnight\n" + grid})
        BOOST_TEST(contains(run({"sudoku", "--count"}, text).err, "put them above it"));
    check_answer(run({"sudoku", "--count"}, pieces + grid), "2\n");
}

BOOST_AUTO_TEST_CASE(generated_killers_are_read_back_in_every_format) {
    for (const char* format : {"line", "grid", "pretty", "csv", "json", "leetcode"}) {
        BOOST_TEST_INFO_SCOPE(format);
        const Ended made = run({"generate", "--variant", "killer", "--box", "2x3", "--number", "3",
                                "--seed", "2", "--to", format});
        check_answer(run({"sudoku", "--count"}, made.out), "1\n1\n1\n");
    }
    const Ended mixed =
        run({"generate", "--variant", "killer,diagonal", "--box", "3x2", "--seed", "1"});
    BOOST_TEST(mixed.out.starts_with("diagonal; no-boxes; region r1c1 r1c2 r2c1"));
    check_answer(run({"sudoku", "--count"}, mixed.out), "1\n");
    check_refused({"sudoku", "--variant", "killer"}, "is for gavotte generate");
}

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "checks.hpp"

using namespace test;

namespace {

Ended pack(const std::string& board, std::string_view pieces, Words options = {}) {
    options.insert(options.begin(), {"pack", "--board", board, "--pieces", "-"});
    return run(options, pieces);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(pack_command)

BOOST_AUTO_TEST_CASE(text_has_a_letter_for_each_piece_and_marks_holes_and_gaps) {
    check_answer(pack("2x2", "D 2\n##", {"--all"}), "DD\nAA\n\nDA\nDA\n\n");
    check_answer(pack("1x4", "D\n##", {"--hole", "r1c2", "--allow-gaps"}), "-.DD\n\n");
    check_answer(pack("2x2x2", "O 2\n##\n##", {"--limit", "1"}), "OO  AA\nOO  AA\n\n");
}

BOOST_AUTO_TEST_CASE(areas_that_cannot_match_are_reported_with_both_numbers) {
    const Ended ended = run({"pack", "--board", "8x8", "--pieces", "pentominoes"});
    BOOST_TEST(contains(ended.err, "the pieces cover 60 cells, but the board has 64"));
    BOOST_TEST(ended.exit == 1);
    const Ended odd = pack("99x99", "D any\n##", {"--count"});
    BOOST_TEST(odd.out == "0\n");
    BOOST_TEST(contains(odd.err, "9800 or 9802 cells, but the board has 9801"));
}

BOOST_AUTO_TEST_CASE(no_solution_says_whether_pieces_were_flipped) {
    const Words holes{"--hole", "r1c1", "--hole", "r2c3"};
    BOOST_TEST(pack("2x3", "Z\n##.\n.##", holes).exit == 0);
    Words unflipped = holes;
    unflipped.emplace_back("--no-flip");
    BOOST_TEST(contains(pack("2x3", "Z\n##.\n.##", unflipped).err,
                        "'Z' fits nowhere; pieces were turned, but not flipped"));
    BOOST_TEST(contains(run({"pack", "--board", "4x5", "--pieces", "tetrominoes"}).err,
                        "turned and flipped"));
}

BOOST_AUTO_TEST_CASE(the_filter_comes_before_limits_and_cannot_be_emitted) {
    BOOST_TEST(lines_of(pack("4x4", "D 8\n##", {"--distinct", "--limit", "8", "--to", "json"}).out)
                   .size() == 8U);
    check_answer(pack("4x4", "D 8\n##", {"--distinct", "--count", "--limit", "10"}), "9\n");
    check_refused({"pack", "--board", "4x4", "--pieces", "-", "--distinct", "--emit-dlx"},
                  "--emit-dlx and --distinct", "D 8\n##");
    const Ended emitted =
        run({"pack", "--board", "3x20", "--pieces", "pentominoes", "--distinct", "--emit-dlx"});
    check_answer(run({"solve", "--count"}, emitted.out), "2\n");
}

BOOST_AUTO_TEST_CASE(names_stay_text_in_json_and_svg) {
    const std::string name = "<b>\"a&\\", pieces = name + " 2\n##";
    const auto json = nlohmann::json::parse(pack("2x2", pieces, {"--to", "json"}).out);
    BOOST_TEST(json["pieces"][1]["name"].get<std::string>() == name);
    BOOST_TEST(json["pieces"][1]["cells"].dump() == "[[2,1],[2,2]]");
    pugi::xml_document svg;
    BOOST_REQUIRE(svg.load_string(pack("2x2", pieces, {"--to", "svg", "--all"}).out.c_str()));
    BOOST_TEST(svg.select_nodes("/svg/g").size() == 2U);
    BOOST_TEST(svg.select_node("//title").node().child_value() == name);
}

BOOST_AUTO_TEST_CASE(mistakes_get_a_hint) {
    check_refused({"pack", "--board", "6x10"}, "needs --pieces");
    check_refused({"pack", "--board", "6x10", "--pieces", "pentominos"},
                  "did you mean 'pentominoes'?");
    check_refused({"pack", "--board", "6by10", "--pieces", "soma"}, "a size such as 6x10");
    check_refused({"pack", "--board", "3x3x3", "--pieces", "soma", "--no-flip"},
                  "needs a flat board");
    check_refused({"pack", "--board", "2x2", "--pieces", "soma", "--hole", "r3c1"},
                  "no cell 'r3c1'");
}

BOOST_AUTO_TEST_SUITE_END()

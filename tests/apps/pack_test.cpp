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
    BOOST_TEST(
        contains(run({"pack", "--board", "3x5", "--pieces", "F,L,Z"}).err, "turned and flipped"));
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

BOOST_AUTO_TEST_CASE(other_grids_are_drawn_with_their_own_shapes) {
    check_answer(pack("hexagon:2", "D 3\n# #", {"--hole=r2c2"}), " D D\nA . B\n A B\n\n");
    check_answer(pack("triangle:2", "T\n ^\n^v^"), " T\nTTT\n\n");
    check_answer(pack("tetrahedron:2", "D 2\n##", {"--limit=1"}), " D  |  A\nD A |\n\n");
    check_answer(pack("triangle:2", "T\n ^\n^v^", {"--to=json"}),
                 R"({"status":"solved","pieces":[{"name":"T","cells":[[1,1],[2,1],[2,2],[2,3]]}]})"
                 "\n");
    // The outline of that triangle is six edges of its cells.
    pugi::xml_document svg;
    BOOST_REQUIRE(svg.load_string(pack("triangle:2", "T\n ^\n^v^", {"--to=svg"}).out.c_str()));
    BOOST_TEST(
        std::ranges::count(
            std::string_view(svg.select_node("//path[@fill='none']").node().attribute("d").value()),
            'M') == 6);
}

BOOST_AUTO_TEST_CASE(copies_share_a_colour) {
    pugi::xml_document svg;
    BOOST_REQUIRE(svg.load_string(pack("2x3", "D 2\n##\nO 2\n#", {"--to=svg"}).out.c_str()));
    Words fills;
    for (const pugi::xpath_node piece : svg.select_nodes("//path[title]"))
        fills.emplace_back(piece.node().attribute("fill").value());
    BOOST_TEST((fills.size() == 4 && fills[0] == fills[1] && fills[1] != fills[2] &&
                fills[2] == fills[3]));
}

BOOST_AUTO_TEST_CASE(a_start_is_a_file_and_its_faults_name_their_line) {
    const Words kanoodle{"pack", "--board=5x11", "--pieces=kanoodle", "--start=-", "--count"};
    check_answer(run(kanoodle, "AAAJJJJDDDD\n..A......D.\n"), "1\n");
    check_refused(kanoodle, "<stdin>:2: the piece 'J' is drawn with 3 cells", "...\nJJJ\n");
}

BOOST_AUTO_TEST_CASE(a_file_wins_over_a_new_name_but_not_over_a_released_one) {
    check_answer(Scratch().bash(R"(
        for name in dominoes soma L a,b; do echo '#' > $name; done; echo '##' > hexagon:2
        for pieces in dominoes L a,b; do gavotte pack --board hexagon:2 --pieces $pieces --each 2 --count; done
        gavotte pack --board 3x3x3 --pieces soma --count --distinct
        gavotte pack --board 2x3 --pieces P,L --count)"),
                 "1\n1\n1\n240\n4\n");
}

BOOST_AUTO_TEST_CASE(a_colouring_answers_at_once_unless_the_work_is_stored) {
    const Ended ended = run({"pack", "--board=14x15", "--pieces=hexominoes"});
    BOOST_TEST(
        (ended.exit == 1 && ended.out.empty() && contains(ended.err, "#o#o#o#o#o#o#o#\no#o")));
    // Release 1.0 made the other halves.
    const Ended merged = Scratch().bash("cp " + source_path("tests/samples/stored").string() +
                                        R"(/shard-1-of-2-{coloured,solid}-1.txt .
        gavotte pack --board 4x5 --pieces tetrominoes --count --shard 2/2 | gavotte merge shard*coloured* -
        gavotte pack --board 2x3x10 --pieces pentominoes --count --distinct --shard 2/2 | gavotte merge shard*solid* -)");
    BOOST_TEST(merged.out == "0\n12\n");
}

BOOST_AUTO_TEST_CASE(mistakes_get_a_hint) {
    check_refused({"pack", "--board=4x7", "--pieces=tetrahexes,I"},
                  "made of squares, but the board of hexagons");
    check_refused({"pack", "--board=pyramid:3", "--pieces=soma"}, "made of cubes");
    check_refused({"pack", "--board=hexagon:3", "--pieces=pentominoes"},
                  "cannot be made of squares");
    check_refused({"pack", "--board=2x2", "--pieces=I", "--each=some"}, "--each needs a count");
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

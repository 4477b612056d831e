#include <gavotte/sudoku_generator.hpp>
#include <gavotte/sudoku_text.hpp>
#include <kit/test.hpp>

#include <fstream>

#include "known_grids.hpp"

using namespace gavotte::sudoku;
using namespace test;
using gavotte::ParseError;

BOOST_AUTO_TEST_SUITE(sudoku_text)

BOOST_AUTO_TEST_CASE(each_format_is_written_as_documented) {
    const Grid grid("3.....2...3...42");
    BOOST_TEST(to_text(grid) == "3.....2...3...42\n");
    BOOST_TEST(to_text(grid, {.format = Format::grid, .symbols = "ABCD"}) ==
               "C...\n..B.\n..C.\n..DB\n");
    BOOST_TEST(to_text(grid, {Format::spaced}) == "3 0 0 0\n0 0 2 0\n0 0 3 0\n0 0 4 2\n");
    BOOST_TEST(to_text(grid, {Format::pretty}).starts_with("+-----+-----+\n| 3 . | . . |\n"));
    BOOST_TEST(to_text(Grid("1..2"), {Format::leetcode}) == "[[\"1\",\".\"],[\".\",\"2\"]]\n");
}

BOOST_AUTO_TEST_CASE(what_is_written_is_read_back_in_every_format_and_size) {
    for (const int side : {4, 6, 9, 12, 16}) {
        Grid puzzle;
        generate({.side = side, .difficulty = Difficulty::easy},
                 [&](const Grid& made) { puzzle = made; });
        for (const Format format :
             {Format::line, Format::grid, Format::spaced, Format::pretty, Format::leetcode}) {
            const std::string text = to_text(puzzle, {format});
            BOOST_TEST_INFO_SCOPE(text);
            const std::vector<Puzzle> read = read_puzzles(text + text);
            BOOST_REQUIRE(read.size() == 2);
            BOOST_CHECK(read[0].grid() == puzzle && read[1].grid() == puzzle);
            if (format != Format::pretty)
                BOOST_TEST(to_text(puzzle,
                                   {read[0].format(), read[0].rules(), read[0].symbols()}) == text);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_file_gives_its_own_boxes_and_symbols) {
    const Grid tall(6);
    const Puzzle framed = read_puzzles(to_text(tall, {Format::pretty, {.box_height = 3}})).at(0);
    BOOST_TEST(framed.rules().box_height == 3);
    BOOST_TEST(read_puzzles("C...\n..B.\n..C.\n..DB").at(0).symbols() == "ABCD");
    BOOST_TEST(read_puzzles("y.....x...y...zx", "wxyz").at(0).grid().to_string() ==
               "3.....2...3...42");
    std::ifstream file(source_path("tests/samples/files/grid-bom-crlf.txt"), std::ios::binary);
    BOOST_TEST(Reader(file).next().value().grid().to_string() == classic);
}

BOOST_AUTO_TEST_CASE(a_malformed_puzzle_is_named_and_the_reader_goes_on) {
    std::istringstream text(classic + '\n' + classic.substr(1) + "\n\n" + huawei + '\n');
    Reader reader(text);
    BOOST_TEST(reader.next().value().line() == 1U);
    BOOST_TEST(message_of<ParseError>([&] { reader.next(); }).starts_with("line 2: "));
    BOOST_TEST(reader.next().value().line() == 4U);
    BOOST_TEST(!reader.next());
}

BOOST_AUTO_TEST_CASE(the_reader_ends_at_what_is_not_text) {
    std::istringstream text(classic + '\n' + '\0' + '\n' + classic);
    Reader reader(text);
    BOOST_CHECK(reader.next());
    BOOST_TEST(
        contains(message_of<ParseError>([&] { reader.next(); }), "line 2: this is not a text"));
    BOOST_TEST(!reader.next());
    std::ifstream missing("/no/such/file");
    BOOST_CHECK_THROW(Reader{missing}, std::ios_base::failure);
}

BOOST_AUTO_TEST_CASE(settings_that_do_not_fit_are_refused) {
    Grid grid(4);
    BOOST_TEST(contains(message_of([&] { to_text(grid, {.symbols = "ABC"}); }), "not 3"));
    BOOST_TEST(contains(message_of([&] { to_text(grid, {.symbols = "ABCa"}); }), "'ABCa'"));
    BOOST_TEST(contains(message_of([&] { read_puzzles(classic, "1.3"); }), "'1.3'"));
    BOOST_TEST(contains(message_of([&] { to_text(grid, {Format::pretty, {3}}); }), "3 rows"));
    grid(0, 0) = 5;
    BOOST_TEST(contains(message_of([&] { to_text(grid); }), "r1c1 holds 5"));
}

BOOST_AUTO_TEST_SUITE_END()

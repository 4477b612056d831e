#include <kit/test.hpp>
#include <packing/read.hpp>
#include <support/concat.hpp>

using namespace gavotte;
using namespace gavotte::packing;
using namespace test;

namespace {

std::string shown(const Shape& shape) {
    std::string text;
    for (const Point p : shape) text += concat(' ', p.layer, p.row, p.column);
    return text;
}

std::string board(std::string_view text) {
    Lines lines(text, longest_line);
    return shown(normalised(read_board(lines).cells));
}

std::string pieces(std::string_view text) {
    Lines lines(text, longest_line);
    std::string all;
    for (const auto& [name, shape, copies] : read_pieces(lines))
        all += concat(name, ' ', copies.least, '-', std::min<std::int64_t>(copies.most, 99),
                      shown(shape), ';');
    return all;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_board_is_read_as_people_type_it) {
    for (const char* text : {"#.#\n###\n",
                             "# #\r\n###",
                             "X-X\nXXX\n\n",
                             "A.B\nCCD",
                             "\n  #.#\n  ###",
                             "# . #\n# # #",
                             "101\n111",
                             "My board\n\n#.#\n###",
                             "# a comment\n#.#  // here\n###",
                             "x,,x\nx,x,x",
                             "2x3\n#.#  # the top\n###",
                             "board\nX.X\nXXX",
                             "[[1, 0, 1],\n [1, 1, 1]]",
                             "2 3\n1 0 1\n1 1 1",
                             "■□■\n■■■",
                             "[a] . [b]\n[c][Dec]#",
                             "2\n3\n#.#\n###",
                             "board = {\n{1, 0, 1},\n{1, 1, 1}\n};",
                             "b = [(1.0, 0.0, 1.0),\n(1.0, 1.0, 1.0)]",
                             "(0,0) (0,2) (1,0) (1,1) (1,2)"})
        BOOST_TEST(board(text) == " 000 002 010 011 012", text << " gives " << board(text));
    BOOST_TEST(board("##\n#\n\n\n.#") == " 000 001 010 101");
}

BOOST_AUTO_TEST_CASE(a_board_of_only_dots_or_zeros_is_all_cells) {
    for (const char* text : {"..\n..", "2 2\n00\n00", "2\n. .\n. .", "11\n11", "12\n34", "2x2"})
        BOOST_TEST(board(text) == " 000 001 010 011", text);
    BOOST_TEST(board("10 10\n" + repeated("1111111111\n", 10)).size() == 400U);
}

BOOST_AUTO_TEST_CASE(pieces_have_names_counts_and_layers) {
    for (const char* text :
         {"L 2\n#\n##\n\nI 1-3\n##", "Two pieces\n\nL: 2\nL\nLL\nI 1..3:\nxx",
          "2x L\n#\n##\nI 1-3\n##", "L x2\r\nX.\r\nXX\r\n\r\nI (1:3)\r\n\r\n# #"})
        BOOST_TEST(pieces(text) == "L 2-2 000 010 011;I 1-3 000 001;",
                   text << " gives " << pieces(text));
    BOOST_TEST(pieces("big one any\n#\n\n#\n\nX\n#\nnone 0\n#") ==
               "big one 0-99 000 100;X 1-1 000;");
    BOOST_TEST(pieces("I\nXX\n\nX\nX\nXX") == "I 1-1 000 001;X 1-1 000 010 011;");
}

BOOST_AUTO_TEST_CASE(pictures_without_names_are_a_piece_each) {
    BOOST_TEST(pieces("##\n\n#\n") == "1 1-1 000 001;2 1-1 000;");
    BOOST_TEST(pieces("LL\nXX\n\nII\nYY") == "LL 1-1 000 001;II 1-1 000 001;");
    BOOST_TEST(pieces("L\nLL\n\nII") == "L 1-1 000 010 011;I 1-1 000 001;");
}

BOOST_AUTO_TEST_CASE(pieces_may_be_listed_lettered_numbered_or_sized) {
    for (const char* text : {"[(0,0), (1,0), (1,1)]\n[(5,-1), (5,0)]", "0,0 1,0 1,1\n0,0 0,1",
                             "[\n[[1,0],\n [1,1]],\n[[1,1]]\n]", "# 1\n#\n##\n# 2\n##",
                             "2 2\n#.\n##\n1 2\n##", "2\n2 2\n10\n11\n1 2\n11"})
        BOOST_TEST(pieces(text) == "1 1-1 000 010 011;2 1-1 000 001;",
                   text << " gives " << pieces(text));
    for (const char* text : {"L: (0,0) (1,0) (1,1)\nI: (0,0) (0,1)", "L\nLL\nII", "LII\nLL"})
        BOOST_TEST(pieces(text) == "L 1-1 000 010 011;I 1-1 000 001;",
                   text << " gives " << pieces(text));
}

BOOST_AUTO_TEST_CASE(a_picture_in_several_parts_gets_a_warning) {
    BOOST_TEST(contains(warning_for(Board{{{0, 0, 0}, {0, 1, 1}, {1, 1, 1}}}), "2 separate parts"));
    BOOST_TEST(contains(warning_for(std::vector<Piece>{{"A", {{0, 0, 0}, {0, 0, 2}}}}),
                        "'A' is disconnected"));
    BOOST_TEST(warning_for(pieces_named("soma")) + warning_for(*board_of_size("3x4x5")) == "");
}

BOOST_AUTO_TEST_CASE(a_bad_picture_is_refused_with_its_cause) {
    const auto error = [](auto read, const char* text) {
        return message_of<InputError>([&] { read(text); });
    };
    BOOST_TEST(contains(error(board, "...\n"), "no cell"));
    BOOST_TEST(contains(error(board, "###\n#o#"), "whether 'o' is a cell"));
    BOOST_TEST(contains(error(board, "+--+\n|##|"), "no frame"));
    BOOST_TEST(contains(error(board, "##\nLayer two\n##"), "text among the cells"));
    BOOST_TEST(contains(error(board, "3 5\n....\n...."), "not the size"));
    BOOST_TEST(contains(error(board, "a,b,c\n1,1,1\n1,0,1"), "labels"));
    BOOST_TEST(contains(error(board, R"(["##.","###"])"), "not one cell"));
    BOOST_TEST(contains(error(board, "0 0 0\n0 -1 0\n0 0 0"), "whether -1 is a cell"));
    BOOST_TEST(contains(error(pieces, "3\n1 1\n#\n1 2\n##"), "promises 3 pieces"));
    BOOST_TEST(contains(error(board, "JAN FEB MAR\n1 2 3"), "[Name]"));
    BOOST_TEST(contains(error(board, "1   2   3\n4   5   6"), "[Name]"));
    BOOST_TEST(contains(error(board, "0 0\n0 1\n0 2\n1 2"), "coordinates"));
    BOOST_TEST(contains(error(board, "[[1,1],[1,0]]"), "several rows"));
    BOOST_TEST(contains(error(pieces, "(0,0) (0,1) (0,0)"), "listed twice"));
    BOOST_TEST(contains(error(pieces, "A 3-1\n#"), "'3-1' is not a count"));
    BOOST_TEST(contains(error(pieces, "A 2\nB 2\n#"), "'A' has no picture"));
    BOOST_TEST(contains(error(pieces, "A\n#\n\nA\n##"), "already a piece named 'A'"));
    BOOST_CHECK_THROW(board_of_size("100000x100000"), std::length_error);
}

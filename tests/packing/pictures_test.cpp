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
    for (const char* text :
         {"#.#\n###\n", "# #\r\n###", "X-X\nXXX\n\n", "A.B\nCCD", "\n  #.#\n  ###", "# . #\n# # #",
          "101\n111", "My board\n\n#.#\n###", "# a comment\n#.#  // here\n###", "x,,x\nx,x,x",
          "2x3\n#.#  # the top\n###", "board\nX.X\nXXX", "[[1, 0, 1],\n [1, 1, 1]]",
          "2 3\n1 0 1\n1 1 1", "■□■\n■■■", "[a] . [b]\n[c][Dec]#"})
        BOOST_TEST(board(text) == " 000 002 010 011 012", text << " gives " << board(text));
    BOOST_TEST(board("##\n#\n\n\n.#") == " 000 001 010 101");
}

BOOST_AUTO_TEST_CASE(pieces_have_names_counts_and_layers) {
    for (const char* text : {"L 2\n#\n##\n\nI 1-3\n##", "Two pieces\n\nL: 2\nL\nLL\nI 1..3:\nxx",
                             "L x2\r\nX.\r\nXX\r\n\r\nI (1:3)\r\n\r\n# #"})
        BOOST_TEST(pieces(text) == "L 2-2 000 010 011;I 1-3 000 001;",
                   text << " gives " << pieces(text));
    BOOST_TEST(pieces("big one any\n#\n\n#\n\nX\n#\nnone 0\n#") ==
               "big one 0-99 000 100;X 1-1 000;");
    BOOST_TEST(pieces("I\nXX\n\nX\nX\nXX") == "I 1-1 000 001;X 1-1 000 010 011;");
}

BOOST_AUTO_TEST_CASE(pictures_without_names_are_a_piece_each) {
    BOOST_TEST(pieces("##\n\n#\n") == "1 1-1 000 001;2 1-1 000;");
    BOOST_TEST(pieces("L\nLL\n\nII") == "L 1-1 000 010 011;I 1-1 000 001;");
}

BOOST_AUTO_TEST_CASE(a_bad_picture_is_refused_with_its_cause) {
    const auto error = [](auto read, const char* text) {
        return message_of<InputError>([&] { read(text); });
    };
    BOOST_TEST(contains(error(board, "...\n"), "no cell"));
    BOOST_TEST(contains(error(board, "###\n#o#"), "whether 'o' is a cell"));
    BOOST_TEST(contains(error(board, "+--+\n|##|"), "no frame"));
    BOOST_TEST(contains(error(board, "##\nLayer two\n##"), "text among the cells"));
    BOOST_TEST(contains(error(pieces, "A 3-1\n#"), "'3-1' is not a count"));
    BOOST_TEST(contains(error(pieces, "A 2\nB 2\n#"), "'A' has no picture"));
    BOOST_TEST(contains(error(pieces, "A\n#\n\nA\n##"), "already a piece named 'A'"));
    BOOST_CHECK_THROW(board_of_size("100000x100000"), std::length_error);
}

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

struct Read {
    Puzzle puzzle;
    std::string warnings;
};

Read read(const Request& request) {
    Read result;
    result.puzzle = read_request(request, [&](const std::string&, const std::string& warning) {
        result.warnings += warning;
    });
    return result;
}

Source file(std::string_view text) { return Source::of_text("file", text); }

std::string board_on(std::optional<Grid> grid, std::string_view text) {
    const Board board = read({.board = file(text), .grid = grid}).puzzle.board;
    return shown(Pose(board.cells, "", lattice_of(board)).cells);
}
std::string board(std::string_view text) { return board_on({}, text); }

std::string pieces_on(std::optional<Grid> grid, std::string_view text) {
    const Puzzle puzzle =
        read({.board = file("2x2x2"), .pieces = {file(text)}, .grid = grid}).puzzle;
    std::string all = puzzle.board.grid == grid.value_or(Grid::square)
                          ? ""
                          : concat(lattice_of(puzzle.board).cells_name, ": ");
    for (const auto& [name, shape, copies, colours] : puzzle.pieces)
        all += concat(name, ' ', copies.least, '-', std::min<std::int64_t>(copies.most, 99),
                      shown(shape), ';');
    return all;
}
std::string pieces(std::string_view text) { return pieces_on({}, text); }

/// Each placed piece's name and cells.
std::string start(std::string_view board, std::string_view pieces, std::string_view text) {
    const Puzzle puzzle =
        read({board_source("board", board), piece_sources("pieces", pieces), file(text)}).puzzle;
    std::string all;
    for (const auto& [piece, cells] : puzzle.start)
        all += puzzle.pieces[piece].name + shown(cells) + ';';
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

BOOST_AUTO_TEST_CASE(names_above_pictures_are_not_cut_up_as_letters) {
    BOOST_TEST(pieces("Tee\nXXX\n.X.") == "Tee 1-1 000 001 002 011;");
    BOOST_TEST(pieces("TEE\nXXX\n.X.") == "TEE 1-1 000 001 002 011;");
    BOOST_TEST(pieces("L\nLL\n\nD 0-1\nD\nD") == "L 1-1 000 001;D 0-1 000 010;");
    BOOST_TEST(pieces("T 4\nTTT\n\nO\nOO") == "T 4-4 000 001 002;O 1-1 000 001;");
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
    BOOST_TEST(contains(read({file("#.\n.#\n\n..\n.#")}).warnings, "2 separate parts"));
    BOOST_TEST(contains(read({file("2x2"), {}, file("..\n..")}).warnings, "places no piece"));
    BOOST_TEST(contains(read({file("2x2"), {file("A\n#.#")}}).warnings, "'A' is disconnected"));
    BOOST_TEST(read({file("# #\n #"), {file("# #\n #")}}).warnings == "");
}

BOOST_AUTO_TEST_CASE(hexagons_are_shifted_rows_or_rows_that_slide) {
    const std::string hexagon = " 001 002 010 011 012 020 021";
    for (const char* text :
         {" # #\n# # #\n # #", "Title\n   A B\n  C C D\n   E E", ". # # .\n # # #\n. # # ."})
        BOOST_TEST(board(text) == hexagon, text);
    for (const char* text : {"0 1 1\n1 1 1\n1 1 0", ".#.#.\n#.#.#\n.#.#.", "hexagon:2",
                             "(0,0,0) (0,1,-1) (0,-1,1) (1,0,-1) (-1,0,1) (1,-1,0) (-1,1,0)"})
        BOOST_TEST(board_on(Grid::hexagon, text) == hexagon, text);
    BOOST_TEST(pieces("A 2\n# #\n #\n\nI\n# # #") ==
               "hexagons: A 2-2 000 001 010;I 1-1 000 001 002;");
    BOOST_TEST(pieces("A\n# #\n #\n\nI\n##") == "A 1-1 000 002 011;I 1-1 000 001;");
}

BOOST_AUTO_TEST_CASE(one_mark_or_the_shape_tells_which_triangles_point_up) {
    const std::string triangle = " 000 010 011 012";
    for (const char* text : {" ^\n^v^", "  ^\n ###", ".#.\n#v#", " ▲\n▲▼▲", "  ^\n^ V ^"})
        BOOST_TEST(board(text) == triangle, text);
    for (const char* text : {" #\n###", "triangle:2", "(0,0,0) (0,0,1) (1,0,0) (0,1,0)"})
        BOOST_TEST(board_on(Grid::triangle, text) == triangle, text);
    BOOST_TEST(pieces("V\nv^v\n v\n\nbar 2\n^v") ==
               "triangles: V 1-1 001 002 003 013;bar 2-2 000 001;");
    BOOST_TEST(pieces("^\nv\n\nv^") == "triangles: 1 1-1 000 011;2 1-1 001 002;");
}

BOOST_AUTO_TEST_CASE(balls_are_drawn_in_layers_or_listed_in_space) {
    for (const char* text :
         {"##\n##\n\n#", "AB | C\nAB |", "(0,0,0) (1,1,0) (1,-1,0) (2,0,0) (1,0,1)"})
        BOOST_TEST(board_on(Grid::sphere, text) == board("pyramid:2"), text);
    BOOST_CHECK(read({file("AB | A\nBB |")}).puzzle.board.grid == Grid::sphere);
    BOOST_TEST(pieces("a any:\n## | #\n#  |") == "a 0-99 000 001 010 100;");
    BOOST_TEST(board_on(Grid::sphere, " #\n# #\n\n #") == board("tetrahedron:2"));
}

BOOST_AUTO_TEST_CASE(a_start_is_read_as_people_draw_it) {
    for (const char* text :
         {"....\n.LL.\n.L..", "\n LL\n L", "Challenge 7\n\n// easy\n####\n#LL#\n#L##\n",
          ". . . .\n. L L\n. L", "  ....\n  .LL.\n  .L..", ",,,\n,L,L,\n,L,,", "0000\n0LL0\n0L00"})
        BOOST_TEST(start("3x4", "L\n##\n#", text) == "L 011 012 021;", text);
    for (const char* text : {" . .\nD D .\n . .", "..\nDD.", "\nD D"})
        BOOST_TEST(start("hexagon:2", "dihexes", text) == "Dihex 010 011;", text);
    for (const char* text : {"..\n.D\n\nD", ".. | D\n.D |", ". .\n. D\n\n D"})
        BOOST_TEST(start("pyramid:2", "dispheres", text) == "Disphere 011 100;", text);
    BOOST_TEST(start(".###\n####", "dominoes", ". D D") == "Domino 001 002;");
    BOOST_TEST(start("2x4", "A\n#\na\n#\nb\n#", "Aab.") == "A 000;a 001;b 002;");
    BOOST_TEST(start("3x3", "dominoes", "Challenge 3\n\nDD") == "Domino 000 001;");
    BOOST_TEST(start(".###.\n#####", "dominoes", ". DD") == "Domino 002 003;");
    BOOST_TEST(start("2x2x2", "dominoes", " D   D") == "Domino 001 101;");
    BOOST_TEST(start("triangle:3", "diamonds", "\n\nDD\n\n") == "Diamond 020 021;");
    BOOST_TEST(start("triangle:2", "diamonds", " D\n^D^") == "Diamond 000 011;");
    BOOST_TEST(start("2x2x2", "dominoes", "D.  D.\n..  ..") == "Domino 000 100;");
    BOOST_TEST(start("2x3", "D 3\n##", "DxD\nDxD") == "D 000 010;D 002 012;D 001 011;");
}

BOOST_AUTO_TEST_CASE(a_fault_in_a_start_is_named) {
    const auto error = [](const char* text, const char* pieces = "kanoodle") {
        return message_of<SourceError>([&] { start("5x11", pieces, text); });
    };
    BOOST_TEST(error("AAAA") == "the piece 'A' is drawn in the wrong shape");
    BOOST_TEST(error("AAA") == "the piece 'A' is drawn with 3 cells, but has 4");
    BOOST_TEST(error("ZZ") == "no piece has the letter 'Z'; the letters are ABCDEFGHIJKL");
    BOOST_TEST(contains(error("........JJJJ"), "no cell where 'J' stands, in row 1"));
    BOOST_TEST(contains(error("J?"), "'?' is neither"));
    BOOST_TEST(contains(error("DD.DD.DD", "D 2\n##"), "too many copies"));
    BOOST_TEST(contains(error("11\n1", "BW\nW"), "lies on the wrong colours"));
}

BOOST_AUTO_TEST_CASE(a_hole_may_be_a_range) {
    const auto left = [](std::string_view text, const char* hole) {
        return shown(read({.board = file(text), .holes = {hole}}).puzzle.board.cells);
    };
    for (const char* hole : {"r1c2-r2c3", "R2C3:r1c2", "r1-2c2-3", "r1c2-r9c9"})
        BOOST_TEST(left("2x3", hole) == " 000 010", hole);
    BOOST_TEST(left("[Jan][Feb]\n[Mar][Apr]", "Feb-Mar") == " 000 011");
    BOOST_TEST(left("2x2x2", "r1-2c1-2l2") == " 000 001 010 011");
    BOOST_TEST(contains(message_of([&] { left("2x2", "r3c1-r4c2"); }), "no cell 'r3c1-r4c2'"));
}

BOOST_AUTO_TEST_CASE(a_bad_picture_is_refused_with_its_cause) {
    const auto error = [](auto reader, const char* text) {
        return message_of<InputError>([&] { reader(text); });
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
    BOOST_TEST(contains(error(board, " ^\n^^v"), "column 2 points the wrong way"));
    BOOST_TEST(contains(error(board, " #\n# #\n\n #"), "balls or of hexagonal prisms"));
    const auto hexagons = [](const char* text) { return board_on(Grid::hexagon, text); };
    BOOST_TEST(contains(error(hexagons, " # #\n# # #\n# #"), "out of step"));
    BOOST_TEST(contains(error(hexagons, "^v^"), "a picture of triangles"));
    for (const char* size : {"100000x100000", "hexagon:600", "pyramid:99999999999"})
        BOOST_CHECK_THROW(read({Source::of_word(size)}), std::length_error);
}

// The public calls, on puzzles whose counts are published.
#include <gavotte/packing.hpp>
#include <kit/test.hpp>

using namespace gavotte;
using namespace gavotte::packing;
using namespace test;

namespace {

/// All the solutions, and the distinct ones.
std::string counts_of(const Puzzle& puzzle) {
    return count(puzzle).solutions.to_string() + ' ' +
           count(puzzle, Which::distinct).solutions.to_string();
}
std::string counts(const Description& description) { return counts_of(read_puzzle(description)); }

/// A space parts pictures, and '/' rows.
std::string pictures(std::string_view compact) {
    std::string text;
    for (const char mark : compact)
        text += mark == ' ' ? "\n\n" : std::string(1, mark == '/' ? '\n' : mark);
    return text;
}

const std::string twenty_balls = pictures("###/# ###/.# #### ##/# ### ##");
const std::string chequered = pictures(
    "WB/BW WBWB/.W BWB/.B/.W W/BWBW .B/BWB/..W ..W/BWB/W W/B/WBW ..WB/BWB .WB/WB/B .W/WBW/.W "
    "BWB/WB BWBWB B.B/WBW");

std::string proof_for(const Description& description) {
    return Encoding(read_puzzle(description)).why_impossible();
}

}  // namespace

// The sizes are from the On-Line Encyclopedia of Integer Sequences.
BOOST_AUTO_TEST_CASE(the_families_have_their_known_sizes) {
    for (const auto& [name, size] : {std::pair("dominoes", 1U),
                                     {"tetrominoes", 5},
                                     {"pentominoes", 12},
                                     {"hexominoes", 35},
                                     {"heptominoes", 108},
                                     {"tetracubes", 8},
                                     {"pentacubes", 29},
                                     {"trihexes", 3},
                                     {"pentahexes", 22},
                                     {"hexahexes", 82},
                                     {"hexiamonds", 12},
                                     {"octiamonds", 66},
                                     {"trispheres", 4},
                                     {"tetraspheres", 25},
                                     {"pentaspheres", 210}})
        BOOST_TEST(read_puzzle({"2x2", {name}}).pieces.size() == size, name);
}

BOOST_AUTO_TEST_CASE(squares_and_cubes_have_their_counts) {
    BOOST_TEST(counts({"3x20", {"pentominoes"}}) == "8 2");
    BOOST_TEST(counts({.board = "8x8", .pieces = {"pentominoes"}, .holes = {"r4c4-r5c5"}}) ==
               "520 65");
    BOOST_TEST(counts({"3x3x3", {"soma"}}) == "11520 240");
    BOOST_TEST(counts({.board = "6x6", .pieces = {"dominoes"}, .each = 18}) == "6728 930");
}

// These are David Goodger's, from his Polyform Puzzler.
BOOST_AUTO_TEST_CASE(hexagons_and_triangles_have_their_counts) {
    BOOST_TEST(counts({"4x7", {"tetrahexes"}}) == "18 9");
    BOOST_TEST(counts({"triangle:7", {"tetrahexes"}}) == "0 0");
    BOOST_TEST(counts({"6x6", {"hexiamonds"}}) == "624 156");
    const std::string trapezium =
        "   ^v^v^v^v^v^v^v^\n  ^v^v^v^v^v^v^v^v^\n ^v^v^v^v^v^v^v^v^v^\n^v^v^v^v^v^v^v^v^v^v^";
    BOOST_TEST(counts({trapezium, {"hexiamonds"}}) == "152 76");
}

BOOST_AUTO_TEST_CASE(bigger_puzzles_have_their_counts, SLOW) {
    BOOST_TEST(counts({"hexagon:4", {"trihexes,tetrahexes"}}) == "147480 12290");
    BOOST_TEST(counts({"pyramid:5", {"kanoodle"}}) == "2448 306");
    BOOST_TEST(count(read_puzzle({"6x10", {"pentominoes"}}), Which::distinct).solutions == 2339);
    BOOST_TEST(count(read_puzzle({"2x5x6", {"pentominoes"}}), Which::distinct).solutions == 264);
}

BOOST_AUTO_TEST_CASE(balls_fill_a_tetrahedron_in_two_ways) {
    BOOST_TEST(counts({"tetrahedron:4", {twenty_balls}}) == "48 2");
}

BOOST_AUTO_TEST_CASE(coloured_cells_lie_on_their_colour) {
    const std::string centre = repeated("........\n", 3) + repeated("...11...\n", 2);
    BOOST_TEST(counts({.board = "8x8", .pieces = {chequered}, .start = centre}) == "4 1");
    BOOST_TEST(counts({.board = "8x8", .pieces = {chequered}, .may_flip = false}) == "26 13");
    BOOST_TEST(counts({"RGB\nBGR", {"colours R G B\nlong 2\nRGB"}}) == "1 1");
    BOOST_TEST(counts({"RGB\nBRG", {"colours R G B\nlong 2\nRGB"}}) == "0 0");
    // The corners of a plain board get the colour that there is more of.
    for (const char* piece : {"BWB", "WBW"}) BOOST_TEST(counts({"1x3", {piece}}) == "1 1");
    BOOST_TEST(counts({.board = "2x3", .pieces = {"WBW\n.W"}, .holes = {"r1c1", "r1c3"}}) == "1 1");
    BOOST_TEST(count(read_puzzle({"3x3", {"a\nWB\nB\n\nc any\nBW"}})).solutions == 8);
    BOOST_TEST(counts({"AABB", {"bar 2\nBW"}}) == "1 1");
}

BOOST_AUTO_TEST_CASE(a_challenge_keeps_its_pieces) {
    const Puzzle puzzle =
        read_puzzle({.board = "5x11", .pieces = {"kanoodle"}, .start = "AAAJJJJDDDD\n..A......D."});
    BOOST_TEST(counts_of(puzzle) == "1 1");
    const Encoding encoding(puzzle);
    const std::vector<PlacedPiece> placed =
        encoding.placed(solve(encoding.problem()).solution.value());
    BOOST_TEST(puzzle.start.size() == 3U);
    for (const PlacedPiece& piece : puzzle.start)
        BOOST_TEST(std::ranges::count(placed, piece) == 1);
    BOOST_TEST(counts({.board = "1x3",
                       .pieces = {"dominoes"},
                       .each = {0, 1},
                       .start = "DD",
                       .allows_gaps = true}) == "1 1");
}

BOOST_AUTO_TEST_CASE(what_is_printed_reads_back_as_a_start_a_board_and_pieces) {
    const std::vector<Description> all{
        {"3x20", {"pentominoes"}},
        {"3x3x3", {"soma"}},
        {.board = "hexagon:4", .pieces = {"trihexes,tetrahexes"}, .grid = Grid::hexagon},
        {.board = "6x6", .pieces = {"hexiamonds"}, .grid = Grid::triangle},
        {.board = "tetrahedron:4", .pieces = {twenty_balls}, .grid = Grid::sphere},
        {.board = "pyramid:3", .pieces = {"dispheres"}, .grid = Grid::sphere, .each = 7},
        {.board = "hexagon:3",
         .pieces = {"dihexes"},
         .grid = Grid::hexagon,
         .each = 9,
         .holes = {"r3c1"}},
        {.board = "2x2x2", .pieces = {"diamonds"}, .grid = Grid::triangle, .each = 8}};
    for (Description description : all) {
        const Encoding encoding(read_puzzle(description));
        const Solution solution = solve(encoding.problem(), {.any = true}).solution.value();
        const std::string text = description.start = encoding.to_text(solution);
        BOOST_TEST_INFO_SCOPE(text);
        BOOST_TEST(
            std::ranges::is_permutation(read_puzzle(description).start, encoding.placed(solution)));

        const Puzzle again =
            read_puzzle({.board = text, .pieces = {text}, .grid = description.grid});
        BOOST_CHECK(again.board.cells == encoding.puzzle().board.cells);
        BOOST_TEST(again.pieces.size() == solution.options.size());
        BOOST_CHECK(solve(Encoding(again).problem(), {.any = true}).solution);
    }
}

// These use small letters and digits too, and most of them several times.
BOOST_AUTO_TEST_CASE(a_big_solution_reads_back_as_a_start_and_a_board) {
    const Multiplicity any = Multiplicity::at_least(0);
    for (unsigned seed = 0; seed < 12; ++seed) {
        Description description = std::array<Description, 3>{
            {{"12x12", {"dominoes"}}, {"6x6x6", {"dicubes"}}, {"8x8", {"diamonds"}}}}[seed % 3];
        description.each = any;
        const Encoding encoding(read_puzzle(description));
        const Solution solution =
            solve(encoding.problem(), {.any = true, .seed = seed}).solution.value();
        description.start = encoding.to_text(solution);
        BOOST_TEST_INFO_SCOPE(description.start);
        BOOST_TEST(
            std::ranges::is_permutation(read_puzzle(description).start, encoding.placed(solution)));
        description.board = std::exchange(description.start, "");
        BOOST_CHECK(read_puzzle(description).board.cells == encoding.puzzle().board.cells);
    }
}

BOOST_AUTO_TEST_CASE(a_colouring_proves_the_classic_impossibilities) {
    const Multiplicity any = Multiplicity::at_least(0);
    BOOST_TEST(
        proof_for({"4x5", {"tetrominoes"}}) ==
        "a colouring shows it\n#o#o#\no#o#o\n#o#o#\no#o#o\nthe board has 10 shaded cells (#), "
        "and of those\n"
        "  4 pieces cover 2 each\n  1 piece covers 1 or 3\nwhich makes an odd number");
    for (const char* board : {"3x70", "5x42", "6x35", "7x30", "10x21", "14x15"})
        BOOST_TEST(contains(proof_for({board, {"hexominoes"}}), "11 pieces cover 2 or 4 each"));
    BOOST_TEST(contains(
        proof_for({.board = "8x8", .pieces = {"dominoes"}, .each = any, .holes = {"r1c1", "r8c8"}}),
        "which makes 31"));
    for (const char* piece : {"####", "###\n.#", "###\n#"})
        BOOST_TEST(contains(proof_for({.board = "10x10", .pieces = {piece}, .each = any}),
                            "25 pieces cover"),
                   piece);
    BOOST_TEST(contains(proof_for({.board = "6x6x6", .pieces = {"####\n####"}, .each = any}),
                        "colouring"));
    BOOST_TEST(contains(
        proof_for({.board = "triangle:4", .pieces = {"diamonds"}, .each = 7, .allows_gaps = true}),
        "the other 2 cells"));
    BOOST_TEST(proof_for({"6x10", {"pentominoes"}}) == "");
    BOOST_TEST(contains(proof_for({"2x30", {"pentominoes"}}), "fits nowhere"));
}

BOOST_AUTO_TEST_CASE(a_puzzle_may_be_made_of_cells_in_any_order) {
    Puzzle puzzle{{{{0, 1, 1}, {0, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
                  {{"D", {{0, 5, -1}, {0, 4, -1}}, 2}}};
    BOOST_TEST(counts_of(puzzle) == "2 1");
    const Encoding encoding(puzzle, Which::distinct);
    BOOST_TEST(count(encoding.problem(), encoding.settings()).solutions == 1);
    BOOST_TEST(count(encoding.problem(), encoding.settings({.filter = [](auto&) {
                   return false;
               }})).solutions == 0);
    BOOST_TEST(contains(message_of([&] { encoding.to_svg({}); }), "no solution"));

    const auto fault = [&] { return message_of([&] { count(puzzle); }); };
    puzzle.start = {{0, {{0, 0, 0}, {0, 1, 1}}}};
    BOOST_TEST(contains(fault(), "'D' is drawn in the wrong shape"));
    puzzle.start = {{0, {{0, 0, 0}, {0, 0, 1}}}, {0, {{0, 0, 0}, {0, 1, 0}}}};
    BOOST_TEST(contains(fault(), "covers r1c1 twice"));
    puzzle.pieces[0].shape.clear();
    BOOST_TEST(contains(fault(), "'D' has no cell"));
    puzzle.board.cells.push_back({0, -1, 0});
    BOOST_TEST(contains(fault(), "negative"));
}

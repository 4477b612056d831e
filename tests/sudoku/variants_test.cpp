// Variant Sudoku through the library: published puzzles, the formats, and rules of one's own.
#include <cover/clause_learner.hpp>
#include <gavotte/sudoku_generator.hpp>
#include <gavotte/sudoku_text.hpp>
#include <kit/test.hpp>
#include <support/text.hpp>

#include <set>

#include "clue_oracle.hpp"
#include "oracle.hpp"

using namespace test;
using namespace gavotte::sudoku;

namespace {

Puzzle only_puzzle(std::string_view text) {
    const std::vector<Puzzle> puzzles = read_puzzles(text);
    BOOST_TEST_REQUIRE(puzzles.size() == 1U);
    return puzzles[0];
}

/// The clues of each puzzle as they are typed, and its givens.
std::string read_as_clues(std::string_view text) {
    std::string shown;
    try {
        for (const Puzzle& puzzle : read_puzzles(text)) {
            for (const Clue& clue : puzzle.rules().clues) shown += clue.to_string() + "; ";
            const std::string cells = puzzle.grid().to_string();
            shown += std::to_string(puzzle.grid().side()) + ':' +
                     cells.substr(0, cells.find_last_not_of('.') + 1) + '\n';
        }
    } catch (const gavotte::ParseError& error) {
        return error.what();
    }
    return shown;
}

/// The fields of each row of a shared table.
std::vector<std::vector<std::string>> rows_of_table(std::string_view name) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : lines_of(read_file(shared_path("data/variants") / name))) {
        const auto fields = gavotte::split_fields(line, '\t');
        if (fields[0] != "name") rows.emplace_back(fields.begin(), fields.end());
    }
    return rows;
}

std::string as_published(const Grid& grid, const Rules& rules) {
    const bool has_letters = grid.side() > 9 && !rules.samurai;
    const std::string line =
        to_text(grid, {.rules = rules,
                       .symbols = has_letters ? std::string("ABCDEFGHIJKLMNOP", grid.side()) : ""});
    return line.substr(0, line.size() - 1);
}

/// A 4×4 puzzle of f-puzzles, with these members after its grid.
std::string fpuzzle(std::string_view members, std::string_view first_cell = "{}") {
    return R"({"size":4,"grid":[[)" + std::string(first_cell) + ",{},{},{}]" +
           repeated(",[{},{},{},{}]", 3) + "]," + std::string(members) + '}';
}

}  // namespace

// ---- Published puzzles

BOOST_AUTO_TEST_CASE(published_variants_have_their_solutions, NEEDS_SHARED_DATA SLOW) {
    // The first takes minutes to prove unique, and the second has several solutions.
    const std::set<std::string> only_checked{"Pencilmark sudoku 3", "Sandwich snipe 18"};
    int solved = 0;
    for (const char* table : {"iss.tsv", "killers-tarek.tsv", "fpuzzles.tsv", "solo.tsv"}) {
        for (const std::vector<std::string>& row : rows_of_table(table)) {
            if (row[2].empty()) continue;
            BOOST_TEST_INFO_SCOPE(row[0]);
            const Puzzle puzzle = only_puzzle(row[1]);
            if (only_checked.contains(row[0])) {
                BOOST_TEST(verify(puzzle.grid(), Grid(row[2]), puzzle.rules()).fault == "");
                continue;
            }
            const Answer answer = solve(puzzle.grid(), {.rules = puzzle.rules()});
            BOOST_TEST((answer.verdict == Verdict::unique));
            BOOST_TEST(as_published(answer.grid, puzzle.rules()) == row[2]);
            ++solved;
        }
    }
    BOOST_TEST(solved == 120);
}

BOOST_AUTO_TEST_CASE(rules_that_we_lack_are_refused_by_name, NEEDS_SHARED_DATA) {
    for (const std::vector<std::string>& row : rows_of_table("unsupported.tsv"))
        BOOST_TEST(contains(read_as_clues(row[1]),
                            "has the rule '" + (row[2] == "PairX" ? "BinaryX" : row[2])));
}

BOOST_AUTO_TEST_CASE(samurai_are_read_in_every_layout_and_solved, NEEDS_SHARED_DATA) {
    for (const std::vector<std::string>& row : rows_of_table("samurai/solutions.tsv")) {
        BOOST_TEST_INFO_SCOPE(row[0]);
        const Puzzle puzzle = only_puzzle(read_file(shared_path("data/variants/samurai") / row[0]));
        BOOST_TEST((puzzle.rules().samurai && only_puzzle(row[1]).grid() == puzzle.grid()));
        for (const gavotte::Engine engine : {gavotte::Engine::automatic, gavotte::Engine::links}) {
            const Answer answer = solve(puzzle.grid(), {.rules = puzzle.rules(), .engine = engine});
            BOOST_TEST((answer.verdict == Verdict::unique));
            BOOST_TEST(as_published(answer.grid, puzzle.rules()) == row[2]);
        }
        const gavotte::Problem problem = encode(puzzle.grid(), puzzle.rules());
        BOOST_TEST(as_published(decode(problem, *gavotte::solve(problem).solution),
                                puzzle.rules()) == row[2]);
        for (const Format format :
             {Format::line, Format::grid, Format::spaced, Format::pretty, Format::leetcode}) {
            const Puzzle again = only_puzzle(to_text(puzzle.grid(), {format, puzzle.rules()}));
            BOOST_TEST((again.grid() == puzzle.grid() && again.rules() == puzzle.rules()));
        }
    }
}

BOOST_AUTO_TEST_CASE(clause_learning_rescues_a_puzzle_with_no_solution, NEEDS_SHARED_DATA SLOW) {
    const auto rows = rows_of_table("iss.tsv");
    const Puzzle puzzle = only_puzzle((*std::ranges::find(
        rows, "Zero solution: Renban", [](const auto& row) { return row[0]; }))[1]);
    Settings settings{.rules = puzzle.rules(), .time_limit = std::chrono::milliseconds(10)};
    BOOST_TEST((solve(puzzle.grid(), settings).verdict == Verdict::stopped));
    if (!gavotte::ClauseLearner::is_available()) return;
    std::string_view method;
    settings.time_limit.reset();
    settings.on_method = [&](const gavotte::MethodReport& report) { method = report.method; };
    BOOST_TEST((solve(puzzle.grid(), settings).verdict == Verdict::none));
    BOOST_TEST(method == "sat");
}

// ---- The formats

BOOST_AUTO_TEST_CASE(iss_strings_are_read) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {".Cage~7~R1C1~r1c2.Shape~6x6.~R1C3_4", "cage 7 r1c1 r1c2; 6:..4\n"},
        {".Cage~~R1C1~R1C2.Cage~0~R2C1.", "cage r1c1 r1c2; cage r2c1; 9:\n"},
        {".Shape~16x16.Thermo~RaCg~RgCa", "thermo r10c16 r16c10; 16:\n"},
        {".Sum~0_=_1_-2~R1C1~R1C2", "sum 0 1 -2 r1c1 r1c2; 9:\n"},
        {".Shape~4x4.LittleKiller~5~R2C4.LittleKiller~6~R2C4.LittleKiller~7~R4C3",
         "little-killer 6 r2c4 r1c3; little-killer 7 r4c3 r3c4; 4:\n"},
        {".PillArrow~2~R1C2~R1C1~R2C1", "pill-arrow 2 r1c1 r1c2 r2c1; 9:\n"},
        {".GreaterThan~R2C2~R1C1~R1C2", "greater r2c2 r1c2; greater r1c1 r1c2; 9:\n"},
        {".Shape~4x4.XSum~C2~~7.Whisper~R1C1~R1C2",
         "x-sum 7 r4c2 r3c2 r2c2 r1c2; whisper 5 r1c1 r1c2; 4:\n"},
        {".Quad~R1C1~1~2.Quad~R1C1~3", "quad 3 r1c1 r1c2 r2c1 r2c2; 9:\n"},
        {".Shape~6x6.Windoku.Diagonal~1",
         "distinct r2c2 r2c3 r2c4 r3c2 r3c3 r3c4; rising-diagonal; 6:\n"},
        {".Shape~4x4.Jigsaw~aaxxaxxxaxxxxxxx", "region r1c1 r1c2 r2c1 r3c1; 4:\n"},
        {".Shape~4x4\n.Arrow~R1C1\n~R1C2\n\n# a comment\n.~R1C4_1", "arrow r1c1 r1c2; 4:...1\n"},
        {".Shape~4x4.~R1C1_1\n.Shape~4x4.~R1C1_2", "4:1\n4:2\n"},
        {".StrictXV\n\n1...............", "strict-xv; 4:1\n"},
        {"https://sigh.github.io/Interactive-Sudoku-Solver/"
         "?x=1&q=.Renban%7ER1C1%7ER1C2%0A%0A2...............",
         "renban r1c1 r1c2; 4:2\n"},
    };
    for (const auto& [text, clues] : cases) BOOST_TEST(read_as_clues(text) == clues);
}

BOOST_AUTO_TEST_CASE(two_lists_of_pencil_marks_intersect) {
    const Puzzle puzzle = only_puzzle(".Shape~4x4.~R1C1_1_2_3.~R1C1_3_4");
    BOOST_TEST(count(puzzle.grid()).solutions == 288 / 4);
    BOOST_TEST(count(only_puzzle(".Shape~4x4.~R1C1_1~R1C1_2").grid()).solutions == 0);
}

BOOST_AUTO_TEST_CASE(fpuzzles_json_is_read) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {fpuzzle(R"("killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R2C1"]}])"),
         "cage 3 r1c1 r1c2; cage r2c1; 4:\n"},
        {fpuzzle(R"("arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C1","R2C1"]]}])"),
         "pill-arrow 2 r1c2 r1c1 r2c1; 4:\n"},
        {fpuzzle(R"("ratio":[{"cells":["R1C1","R1C2"],"value":"3"}],"negative":["ratio"])"),
         "black-dot 3 r1c1 r1c2; strict-black 3; 4:\n"},
        {fpuzzle(R"("sandwichsum":[{"cell":"R5C1","value":"0"},{"cell":"R0C2"}])"),
         "sandwich 0 r4c1 r3c1 r2c1 r1c1; 4:\n"},
        {fpuzzle(R"("littlekillersum":[{"cell":"R0C2","direction":"DR","value":"4"}])"),
         "little-killer 4 r1c3 r2c4; 4:\n"},
        {fpuzzle(R"("diagonal+":true,"antiking":false)", R"({"value":2,"given":true})"),
         "rising-diagonal; 4:2\n"},
        {fpuzzle(R"("odd":[{"cell":"R2C2"}])", R"({"value":2})"), "odd r2c2; 4:\n"},
    };
    for (const auto& [text, clues] : cases) BOOST_TEST(read_as_clues(text) == clues);
}

BOOST_AUTO_TEST_CASE(a_link_to_solo_holds_its_game_id) {
    BOOST_TEST(read_as_clues("https://example.org/puzzles/js/solo.html#2x2%3Aa3n") == "4:.3\n");
}

BOOST_AUTO_TEST_CASE(typed_clues_hold_for_the_next_grid) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"A title\nCage 3: r1c1, R1C2  # two "
         "cells\n\n1...\n....\n....\n....\n\n2...\n....\n....\n....",
         "cage 3 r1c1 r1c2; 4:1\n4:2\n"},
        {"little killer 9 r1c2-r3c4\nempty 4\nstrict-xv\nempty",
         "little-killer 9 r1c2 r2c3 r3c4; 4:\nstrict-xv; 9:\n"},
        {"thermo r1c1 r1c2", "thermo r1c1 r1c2; 9:\n"},
        {"odd r1c1; even r1c2; 3...............", "odd r1c1; even r1c2; 4:3\n"},
        {"Naked single r1c2\n3...............\nempty 4", "4:3\n4:\n"},
        {"Arrow 12\n3...............", "4:3\n"},
    };
    for (const auto& [text, clues] : cases) BOOST_TEST(read_as_clues(text) == clues);
}

BOOST_AUTO_TEST_CASE(bad_variants_are_refused_with_the_cause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {".Cage~7~R1C1~RaC2", "'RaC2' is not a cell of a grid of side 9"},
        {".WhiteDot~R1C1~R3C3", "no two of the cells are neighbours"},
        {".Or.~R1C1_1.End", "the rule 'Or'"},
        {".Shape~4x6", "the rule 'Shape~4x6'"},
        {"><" + repeated("5<<", 26) + '<', "go round in a circle"},
        {repeated("5<<", 26), "has 78 characters, but needs 81"},
        {"3x3::k:" + repeated("257:", 80), "has 80 numbers, but needs 81"},
        {"2x2:a5n", "r1c2 is 5, not a digit from 1 to 4"},
        {"3x3k#1234", "random seed"},
        {"https://example.org/puzzles/js/solo.html", "holds no puzzle"},
        {"https://sudokupad.app/8bNmDd4J9G", "holds no puzzle"},
        {"https://f-puzzles.com/?id=abc", "holds no puzzle"},
        {"https://sudokupad.app/scl" + repeated("N4Ig", 20), "own format 'scl'"},
        {"https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWAvkA", "not a puzzle of f-puzzles"},
        {"https://www.f-puzzles.com/?load=N4IgzglgXgp", "cut short"},
        {fpuzzle(R"("nabner":[{"lines":[["R1C1","R1C2"]]}])"), "the rule 'nabner'"},
        {fpuzzle(R"("killercage":[{"cells":["R1C1"],"value":"<9"}])"),
         "in clue 1 of 'killercage', a value must be a whole number"},
        {R"({"size":null,"grid":[[{}]],"killercage":[{"cells":["R1C1"]}]})",
         "the size must be a whole number"},
        {"cgae 3 r1c1 r1c2", "no rule 'cgae'; did you mean 'cage'?"},
        {"anti-night\n1...............", "did you mean 'anti-knight'?"},
        {"cage 15\n1...............", "'cage' takes at least 1 cell"},
        {"odd r1c1\nfog of war\n1...............", "line 2: 'fog of war' is neither a rule"},
        {"odd r1c1\nodd r5c1\n1...............", "line 2: a grid of side 4 has no r5c1"},
        {"1...............\nodd r1c1", "put the rules first"},
        {"cage 3 r1c1r1c2\n1...............", "'r1c1r1c2' is neither a number nor a cell"},
        {"sandwich 5 r1\n1...............", "'r1' is neither"},
        {"nonconsecutive\nodd r1c1\n1...............", "no rule 'nonconsecutive'"},
        {"thermometer r1c1 r1c2", "did you mean 'thermo'?"},
        {"killer cage 3 r1c1 r1c2", "did you mean 'cage'?"},
        {"thermo r1c1-r2c3", "is not along a row"},
        {repeated("odd r1c1\n", 2001), "limit of 2000 clues"},
    };
    for (const auto& [text, cause] : cases) BOOST_TEST(contains(read_as_clues(text), cause));
}

// Each code names the phrase that is just being made, so the phrases grow by one unit each time.
BOOST_AUTO_TEST_CASE(a_link_may_not_expand_without_bound) {
    std::vector<bool> bits;
    const auto add = [&](unsigned number, int size) {
        for (int bit = 0; bit < size; ++bit) bits.push_back((number >> bit & 1) != 0);
    };
    add(0, 2);
    add('{', 8);
    for (unsigned code = 4; code < 5000; ++code) add(code, static_cast<int>(std::bit_width(code)));
    std::string link = "https://f-puzzles.com/?load=";
    for (std::size_t at = 0; at + 6 <= bits.size(); at += 6) {
        int six = 0;
        for (std::size_t bit = at; bit < at + 6; ++bit) six = 2 * six + static_cast<int>(bits[bit]);
        link += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[six];
    }
    BOOST_TEST(contains(read_as_clues(link), "expands past the limit"));
}

// ---- The library

BOOST_AUTO_TEST_CASE(a_fault_names_the_broken_clue) {
    const Rules rules{.clues = {Clue("cage 4 r1c1 r1c2"), Clue("thermo r2c1 r2c2 r2c3")}};
    BOOST_TEST(find_clash(Grid("....3..........."), rules).value_or("") ==
               "the thermo at r2c1 is broken by 3 in r2c1");
    BOOST_TEST(verify(Grid(4), Grid("3214412324311342"), rules).fault ==
               "the cage 4 at r1c1 is broken by 3 in r1c1 and 2 in r1c2");
    BOOST_TEST(message_of([] { solve(Grid(4), {.rules = {.clues = {Clue("odd r5c1")}}}); }) ==
               "the odd at r5c1 does not fit: the grid has no r5c1");
    BOOST_TEST(hint(Grid(".3.............."), rules)->reason ==
               "r1c1 must be 1: every other digit is ruled out there, given the cage 4 at r1c1");
}

BOOST_AUTO_TEST_CASE(users_can_add_rules_of_their_own) {
    const auto multiply = [](std::int64_t state, int place, int digit) {
        return std::optional(place == 0 ? digit : state * digit);
    };
    const Rules rules{
        .clues = {
            Clue::relation("divides", {{0, 0}, {1, 2}}, [](int a, int b) { return b % a == 0; }),
            Clue::automaton("cage", {{2, 0}, {3, 3}, {0, 1}}, multiply,
                            [](std::int64_t product) { return product == 12; })}};
    const auto right = std::ranges::count_if(backtrack(Grid(4), 300), [](const Grid& grid) {
        return grid(1, 2) % grid(0, 0) == 0 && grid(2, 0) * grid(3, 3) * grid(0, 1) == 12;
    });
    BOOST_TEST(right > 0);
    BOOST_TEST(count(Grid(4), {.rules = rules}).solutions == right);
    BOOST_TEST(gavotte::count(encode(Grid(4), rules)).solutions == right);
    BOOST_TEST(contains(message_of([&] { solve(Grid(16), {.rules = rules}); }),
                        "it was made for 9 digits"));
}

// Between the 1 and the 16 of this row lie 2 to 14, or 2 to 15 if the last two cells are swapped.
BOOST_AUTO_TEST_CASE(the_largest_sandwiches_are_solved) {
    Grid grid(16);
    for (int column = 0; column < 14; ++column)
        grid(0, column) = static_cast<std::uint8_t>(column + 1);
    const auto answer_with = [&](int total) {
        const Clue sandwich("sandwich " + std::to_string(total) + " r1c1-r1c16");
        return solve(grid, {.rules = {.clues = {sandwich}}});
    };
    BOOST_TEST(answer_with(104).grid(0, 14) == 16);
    BOOST_TEST(answer_with(119).grid(0, 14) == 15);
    BOOST_TEST((answer_with(110).verdict == Verdict::none));
}

// Only the first few hundred of them become houses, but the last must hold too.
BOOST_AUTO_TEST_CASE(any_number_of_extra_regions_hold) {
    const Clue diagonal("distinct r1c1-r4c4"), other_diagonal("distinct r1c4-r4c1");
    Rules rules{.clues = std::vector(500, diagonal)};
    rules.clues.push_back(other_diagonal);
    BOOST_TEST(count(Grid(4), {.rules = rules}).solutions == 48);
    BOOST_TEST(gavotte::count(encode(Grid(4), rules)).solutions == 48);
}

BOOST_AUTO_TEST_CASE(automata_have_a_limit_in_all, SLOW) {
    const Rules rules{.clues = std::vector(2000, Clue("sandwich 20 r1c1-r1c9"))};
    BOOST_TEST(contains(message_of([&] { solve(Grid(9), {.rules = rules}); }),
                        "pass the limit of 1000000 states of automata"));
}

// Past 100,000 solutions, the count is cut into parts. Five different digits rise in one of their
// 120 orders, and there are 28,200,960 grids of this size.
BOOST_AUTO_TEST_CASE(threads_share_a_long_count_with_clues, SLOW) {
    const Rules rules{.clues = {Clue("thermo r1c1-r1c5")}};
    BOOST_TEST(count(Grid(6), {.rules = rules, .threads = 2}).solutions == 28'200'960 / 120);
}

BOOST_AUTO_TEST_CASE(generated_killers_are_unique_and_cover_the_grid) {
    for (const int side : {4, 6, 9}) {
        Recipe recipe{.number = 3,
                      .seed = 1,
                      .side = side,
                      .symmetry = side == 6 ? Symmetry::rotate : Symmetry::none};
        std::array<std::vector<Rules>, 2> made;
        for (std::vector<Rules>& killers : made) {
            BOOST_TEST(
                generate_killers(recipe, [&](const Rules& rules) { killers.push_back(rules); }));
            ++recipe.threads;
        }
        BOOST_TEST((made[0].size() == 3 && made[0] == made[1]));
        for (const Rules& rules : made[0]) {
            std::multiset<Clue::Cell> cells;
            for (const Clue& cage : rules.clues)
                cells.insert(cage.cells().begin(), cage.cells().end());
            BOOST_TEST((std::ssize(cells) == side * side &&
                        std::ranges::adjacent_find(cells) == cells.end()));
            BOOST_TEST(2 * rules.clues.size() <= cells.size());
            const auto engine = side < 9 ? gavotte::Engine::cells : gavotte::Engine::automatic;
            const Answer answer = solve(Grid(side), {.rules = rules, .engine = engine});
            BOOST_TEST((answer.verdict == Verdict::unique && obeys(answer.grid, rules.clues)));
        }
    }
}

BOOST_AUTO_TEST_CASE(generated_killers_have_the_difficulty_that_was_asked_for) {
    for (const Difficulty wanted : {Difficulty::easy, Difficulty::medium}) {
        std::vector<Rules> made;
        generate_killers({.seed = 1, .side = 6, .difficulty = wanted},
                         [&](const Rules& rules) { made.push_back(rules); });
        BOOST_TEST_REQUIRE(made.size() == 1);
        BOOST_TEST((difficulty(Grid(6), made[0]) == wanted));
        BOOST_TEST(count(Grid(6), {.rules = made[0], .engine = gavotte::Engine::cells}).solutions ==
                   1);
    }
}

BOOST_AUTO_TEST_CASE(generated_puzzles_obey_the_recipes_clues) {
    const Rules rules{.clues = {Clue("thermo r1c1-r4c4"), Clue("cage 7 r6c1 r6c2")}};
    int made = 0;
    generate({.number = 3, .side = 6, .rules = rules}, [&](const Grid& puzzle) {
        const auto is_right = [&](const Grid& grid) { return obeys(grid, rules.clues); };
        made += std::ranges::count_if(backtrack(puzzle, 100'000), is_right) == 1 ? 1 : 0;
    });
    BOOST_TEST(made == 3);
}

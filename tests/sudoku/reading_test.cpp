// That no puzzle of a file is lost or misread, and that nothing else passes for one.
#include <gavotte/sudoku_generator.hpp>
#include <gavotte/sudoku_text.hpp>
#include <kit/test.hpp>
#include <support/concat.hpp>

#include <sstream>

#include "known_grids.hpp"

using namespace gavotte::sudoku;
using namespace test;
using gavotte::concat;

namespace {

const std::string jigsaw =
    "AAABBBCCCAAABBCCCCADABBBBCCDDAEEEEEEDDDEEFFEFDGDFFFFFFGGDHHHIIIGGGHHHIIIGGGHHHIII";

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
    return text;
}

/// The classic puzzle. In `start`, '@' stands for the row's number and '&' for its letter.
std::string rows_as(std::string_view start, std::string_view between, std::string_view end,
                    std::string_view blank = "0") {
    std::string text;
    for (int cell = 0; cell < 81; ++cell) {
        const int row = cell / 9;
        if (cell % 9 == 0)
            text += replaced(replaced(std::string(start), "@", concat(row + 1)), "&",
                             concat(static_cast<char>('A' + row)));
        text += concat(classic[cell] == '.' ? blank : classic.substr(cell, 1),
                       cell % 9 == 8 ? end : between);
    }
    return text;
}

/// Writes out $P for the classic puzzle, $S for its solution, $H for another, and $G for the
/// classic as an array.
std::string filled(std::string text) {
    std::string grid = rows_as("[", ", ", "], ");
    grid.resize(grid.size() - 2);
    for (const auto& [name, value] : {std::pair{"$P", classic},
                                      {"$S", classic_solution},
                                      {"$H", huawei},
                                      {"$G", concat('[', grid, ']')}})
        text = replaced(text, name, value);
    return text;
}

/// What the reader gives, in order: a letter as above or '?' for each puzzle, its rules in
/// brackets, and its errors and notes.
std::string read_back(const std::string& text) {
    std::istringstream in(filled(text));
    std::string found;
    Reader reader(in, "", [&](std::size_t line, const std::string& note) {
        found += concat("<note ", line, ": ", note, '>');
    });
    while (true) {
        try {
            const std::optional<Puzzle> puzzle = reader.next();
            if (!puzzle) return found;
            const Grid& grid = puzzle->grid();
            found += grid == Grid(classic)            ? 'P'
                     : grid == Grid(classic_solution) ? 'S'
                     : grid == Grid(huawei)           ? 'H'
                                                      : '?';
            const Rules& rules = puzzle->rules();
            found += concat(rules.diagonal ? "(diagonal)" : "", rules.windoku ? "(windoku)" : "",
                            rules.anti_knight ? "(knight)" : "", rules.anti_king ? "(king)" : "",
                            rules.regions.empty() ? "" : "(regions)");
        } catch (const gavotte::ParseError& error) {
            found += concat('<', error.what(), '>');
        }
    }
}

/// In what is expected, '*' stands for the rest of a message.
void check_all(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [text, expected] : cases) {
        std::string found = read_back(text);
        for (auto at = expected.find('*'); at != std::string::npos && at < found.size();
             at = expected.find('*', at + 1))
            found.replace(at, found.find('>', at) - at, "*");
        BOOST_TEST(found == expected,
                   text << "\ngives " << read_back(text) << "\nand not " << expected);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reading)

BOOST_AUTO_TEST_CASE(the_literals_of_many_languages_are_read) {
    for (const std::string& text : std::vector<std::string>{
             "grid: list[list[int]] = $G  # the [1, 2, 3] of it",
             "np.array($G, dtype=np.int32)",
             concat("[\n", rows_as("  [", ", ", "],  # a row\n", "None"), "]"),
             concat("((", rows_as("(", ",", "),\n").substr(1), ')'),
             concat("int g[9][9] = { /* [0,\n1] */\n", rows_as("{", ",", "}, // row\n"), "};"),
             concat("int main() {\n  char[][] b = new char[][] {\n",
                    rows_as("new char[] {'", "','", "'},\n", "."), "};\n}"),
             concat("vec![", rows_as("vec![Some(", "), Some(", ")],"), "];"),
             concat("listOf(\n", rows_as("intArrayOf(", ", ", "),\n"), ")"),
             concat("A = [", rows_as("", " ", "; ...\n"), "];"),
             concat("% data\nx = array2d(1..9, 1..9, [\n", rows_as("", ", ", ",\n", "_"),
                    "]);\nn = 9;"),
             concat("[[", rows_as(" [", ". ", ".]\n").substr(2), ']'),
             rows_as("board.append([", ", ", "])\n"),
             "data = {'id': 7, 'solution': '$S', board: $G,}",
             R"json({"board": "$G"})json",
             concat(R"({"rows": [)", rows_as("\"", ",", "\",", ""), "]}"),
             concat(R"({"grid": ")", rows_as("", "", "\\n"), "\"}"),
             concat('{', rows_as(R"("&": [)", ",", "],"), '}'),
             concat('[', rows_as(R"([{"value": )", R"(}, {"value": )", "}],", "null"), ']'),
         })
        check_all({{text, "P"}});
}

BOOST_AUTO_TEST_CASE(each_record_gives_its_puzzle_and_never_its_solution) {
    check_all({
        {R"({"solution": "$S", "id": "20240308123456789", "puzzle": "$P"})", "P"},
        {"{\"q\": \"$P\", \"a\": \"$S\"}\n{\"q\": \"$H\"}{\"q\": $G}", "PHP"},
        {R"({"easy": ["$P", "$H"], "solutions": ["$S"], "hard": {"0": $G}})", "PHP"},
        {R"([["a", "$P", "$S"], ["b", "$H", 3]])", "PH"},
        {R"({"puzzle": "$P", "current": "$H"})", "<note 1: 'current' is skipped*>P"},
        {"[$G,\n$G] [$G]\n$H", "PPPH"},
        {R"({"title": "[1, 2, 3] \"é\"", "size": [3, 3], "board": $G})", "P"},
        {"{\"version\": 1}\n{\"puzzle\": \"$P\"}", "P"},
        {R"({"easy": ["$P"], "no_solution": ["$H"], "multiple_solutions": "$H"})", "PHH"},
        {"/* a = $G;\n*/\n// b = $G\n% c = $G\n/* $G */ d = $G;", "P"},
        {"$P [easy]\n$H {1, 2, 3}", "PH"},
    });
}

BOOST_AUTO_TEST_CASE(a_damaged_record_keeps_its_place_among_the_answers) {
    check_all({
        {R"(["$P", "oops", "$H"])", "P<line 1: 'oops' is not a puzzle*>H"},
        {"[{\"puzzle\": null},\n{\"puzzle\": \"$P\"},\n{\"id\": 3}]",
         "<line 1: this object holds no*>P<line 3: this object holds no*>"},
        {"{\"board\": \"\"}\n{\"board\": $G}\n{\"grid\": null}",
         "<line 1: '' is not*>P<line 3: this object*>"},
        {"[$G, null, $G]", "P<line 1: 'null' is not*>P"},
        {"{\"puzzle\": [[5, 3, 0], [6,\n{\"puzzle\": $G}", "<line 1: the object that*>P"},
        {R"({"solution": "$S"})", "<line 1: this object holds no*>"},
        {"{\"puzzle\": \"$P\", \"le\n{\"puzzle\": \"$H\"}",
         "<line 1: the object that starts here has no closing }>H"},
        {R"([{"puzzle": "$P"}, {"puzzle": "$H")", "P<line 1: the array that starts*>"},
        {R"({"puzzle": "1$P", "solution": "$S"})", "<line 1: the line has 82 cells*>"},
        {concat("[\n", replaced(rows_as("[", ",", "],\n"), "6,0,0,1", "6,0,1"), "]\n$G"),
         "<line 3: row 2 has 8 cells*>P"},
        {R"([{"row": 0, "col": 0, "value": 5}, {"row": 0, "col": 1, "value": 3}, {"row": 0, "col": 4, "value": 7}, {"row": 4, "col": 0, "value": 4}])",
         "<line 1: the cells are objects*>"},
    });
}

BOOST_AUTO_TEST_CASE(a_key_that_looks_like_a_rule_is_obeyed_or_named) {
    check_all({
        {R"({"grid": $G, "antiKnight": true, "anti_king": false, "thermos": [], "ranking": 3})",
         "P(knight)"},
        {R"({"variant": "anti-king, diagonal", "puzzles": ["$P", "$H"]})",
         "P(diagonal)(king)H(diagonal)(king)"},
        {R"([{"puzzle": "$P", "settings": {"windoku": true}}, {"puzzle": "$H", "type": "classic"}])",
         "P(windoku)H"},
        {R"({"diagonal": [{"puzzle": "$P"}], "plain": [{"puzzle": "$H"}]})", "P(diagonal)H"},
        {concat(R"({"type": "jigsaw", "puzzle": "$P", "regions": ")", jigsaw, "\"}"), "P(regions)"},
        {"{\"puzzle\": \"$P\",\n\"cages\": [{\"sum\": 3}]}",
         "<line 2: the puzzle has the rule 'cages'*>"},
        {R"({"puzzle": "$P", "rules": ["classic", "renban"]})",
         "<line 1: the puzzle has the rule 'renban'*>"},
        {R"({"puzzle": "$P", "extra": [{"type": "thermo"}]})",
         "<line 1: the puzzle has the rule 'thermo'*>"},
        {R"({"puzzle": "$P", "region": "EU", "variant": "easy"})",
         "<note 1: 'region'*><note 1: 'variant'*>P"},
        {"diagonal = True\nkiller = False\ng = np.array($G).T",
         "<note 1: 'diagonal' is*><note 3: the grid is read as it is written*>P"},
        {R"({"puzzle": "$P", "tags": ["easy", "diagonal"]})", "P(diagonal)"},
        {"puzzle,anti_knight\n$P,true", "<note 1: the column 'anti_knight'*>P"},
        {R"({"puzzle": "$P", "no_touch": true, "unique": true})",
         "<note 1: 'no_touch' is ignored*>P"},
    });
}

BOOST_AUTO_TEST_CASE(a_document_that_is_read_in_slices_keeps_its_rules) {
    const std::string grids = concat('[', repeated("$G, ", 999), "$G]");
    BOOST_CHECK(read_back(concat(R"({"settings": {"windoku": true}, "list": )", grids, '}')) ==
                repeated("P(windoku)", 1000));
    BOOST_TEST(contains(read_back(concat(R"({"list": )", grids, R"(, "windoku": true})")),
                        "comes after puzzles"));
}

BOOST_AUTO_TEST_CASE(every_row_of_a_table_gets_an_answer) {
    check_all({
        {"puzzle,solution\n#DIV/0!,$S\n# a comment\n$P,$S\n,$S\nunknown\n5,5\n,\n",
         "<line 2: a spreadsheet has put*>P<line 5: the row has no puzzle><line 6: "
         "'unknown'*><line 7: '5' is not*>"},
        {"id,puzzle,note\n1,$P,\"a\n2\n3,$H,\"c\"", "P<line 3: the row has no puzzle>H"},
        {"id,puzzle\n1,=\"$P\"\n2,'$H", "PH"},
        {"#,puzzle\n#1,$P\n#2,$H", "PH"},
        {"#1,$P\n$H", "<note 1: the line starts with '#'*>H"},
        {"$P\n#N/A\n#$H\n5.3007E+80",
         "P<line 2: a spreadsheet has put*><line 4: a spreadsheet has turned*>"},
        {"id,puzzle,note\n1,$P,\"two\nlines\"\n2,\"$G\",5\" wide\n3,$H,", "PPH"},
    });
}

BOOST_AUTO_TEST_CASE(spacers_and_labels_are_not_cells) {
    const auto with_spacers = [](const std::string& text, bool for_rows, bool for_columns,
                                 std::size_t first_column = 0) {
        std::string result;
        int row = 0;
        for (const std::string& line : lines_of(text)) {
            std::size_t commas = 0;
            std::string spaced;
            for (const char c : line) {
                spaced += c;
                if (c == ',' && ++commas > first_column && (commas - first_column) % 3 == 0 &&
                    for_columns)
                    spaced += c;
            }
            result += spaced + '\n';
            if (for_rows && (++row == 3 || row == 6))
                result += std::string(std::ranges::count(spaced, ','), ',') + '\n';
        }
        return result;
    };
    const std::string plain = rows_as("", ",", "\n", ""), labelled = rows_as("&,", ",", "\n", "");
    for (const std::string& text :
         {with_spacers(plain, true, false), with_spacers(plain, false, true),
          with_spacers(plain, true, true),
          ",1,2,3,,4,5,6,,7,8,9\n" + with_spacers(labelled, true, true, 1), labelled,
          rows_as("@,", ",", "\n", ""), "1,2,3,4,5,6,7,8,9\n" + with_spacers(plain, true, false),
          "row,c1,c2,c3,c4,c5,c6,c7,c8,c9\n" + rows_as("Row @,", ",", "\n"),
          replaced(with_spacers(plain, true, false), "\n,,,,,,,,\n", "\n\n"),
          rows_as("r@: ", " ", "\n", "."), "  A B C D E F G H I\n" + rows_as("@ ", " ", "\n"),
          "  123456789\n" + rows_as("& ", "", "\n", ".")})
        check_all({{text, "P"}, {concat(text, '\n', text), "PP"}});
    const std::string framed = rows_as(",", ",", ",\n", ""), margin = ",,,,,,,,,,\n";
    check_all({{framed, "P"}, {margin + framed, "P"}, {framed + margin, "P"}});
    // Rows without givens stay, and so does a first column that counts.
    const std::string gaps = concat(classic.substr(0, 27), ".........", classic.substr(36, 27),
                                    ".........", classic.substr(72));
    std::string counting = empty;
    for (std::size_t row = 0; row < 9; ++row) counting[9 * row] = static_cast<char>('1' + row);
    for (const std::string& cells : {gaps, counting}) {
        const std::string spaced = to_text(Grid(cells), {Format::spaced}),
                          csv = replaced(replaced(spaced, "0", ""), " ", ",");
        for (const std::string& text : {spaced + spaced, csv + csv}) {
            const std::vector<Puzzle> puzzles = read_puzzles(text);
            BOOST_TEST((puzzles.size() == 2 && puzzles[0].grid() == Grid(cells) &&
                        puzzles[1].grid() == Grid(cells)),
                       text);
        }
    }
}

BOOST_AUTO_TEST_CASE(text_that_could_have_been_a_grid_gets_a_note_and_a_title_does_not) {
    check_all({
        {rows_as("print these ", "", " and go on\n") + "$H", "<note 1: the text from*>H"},
        {rows_as("", "\n", "\n") + "$H", "<note 1: the text from*>H"},
        {"[Puzzle]\n$P\n[Harder]\n$H", "P<note 4: the text from*>"},
        {"My puzzles (part 1)\nby A. Setter, 2024-03-08\n\n$P", "P"},
    });
}

BOOST_AUTO_TEST_CASE(what_other_sudoku_programs_write_is_read) {
    const auto game = [](std::string_view version, std::string_view notes) {
        std::string data;
        for (std::size_t cell = 0; cell < 81; ++cell)
            data +=
                concat(classic_solution[cell], '|', notes, '|', classic[cell] == '.' ? 1 : 0, '|');
        return concat("<opensudoku><game data=\"version: ", version, "&#10;", data,
                      "\"/></opensudoku>\n");
    };
    check_all({
        {game("1", "1,2,") + game("2", "28|") + game("4", "0|5") + game("5", "0|5|2") + "$H",
         "PPPPH"},
        {concat(":0300:5:53+4+6", classic.substr(4), ":521 524:::"), "P"},
        {"Round: 1 - Mark given (Row: 1 - Column: 5 - Value: 7)\n$P\n12. Round: 2 - Roll back "
         "round\n\n"
         "The solution to the puzzle is unique.\nTime: 26.929 milliseconds\nNumber of Givens: "
         "24\nDifficulty: Expert\n"
         "$H\nThere are 4 solutions to the puzzle.\n2 puzzles generated in 0.032491 seconds.\n",
         "PH"},
        {"Puzzle,Solution,\n$P,Puzzle has no solution.,\n1 puzzle solved in 0.1 seconds.", "P"},
        {"Puzzle,Solve Instructions,Givens\n$P,No solve instructions - Puzzle is not possible to "
         "solve.\n9,\n$H,,9,",
         "PH"},
        {rows_as("", ".000000e+00,", ".000000e+00\n"), "P"},
        {rows_as("", ".000e+00 ", ".000e+00\n"), "P"},
    });
}

BOOST_AUTO_TEST_CASE(a_frame_gives_back_the_regions_or_boxes_that_it_was_drawn_with) {
    Rules rules = read_puzzles(classic + jigsaw).at(0).rules();
    BOOST_CHECK(read_puzzles(to_text(Grid(classic), {Format::pretty, rules})).at(0).rules() ==
                rules);
    rules = {.box_height = 3};
    const Grid full = solve(Grid(6), {.rules = rules}).grid;
    const Puzzle framed = read_puzzles(to_text(full, {Format::pretty, rules})).at(0);
    BOOST_CHECK(framed.grid() == full && framed.rules() == rules);
}

BOOST_AUTO_TEST_CASE(a_small_grid_of_letters_may_stand_on_one_line) {
    BOOST_TEST(read_puzzles("C.....B...C...DB").at(0).grid().to_string() == "3.....2...3...42");
    BOOST_TEST(read_puzzles("CBADDABCBDCAACDB", "ABCD").at(0).grid().to_string() ==
               "3214412324311342");
}

BOOST_AUTO_TEST_SUITE_END()

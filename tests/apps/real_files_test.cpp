// Files as real programs and people write them, from tests/samples/faults, through the program.
#include <sudoku/known_grids.hpp>
#include <support/concat.hpp>

#include "checks.hpp"

using namespace test;
using gavotte::concat;

namespace {

const std::string solved = classic_solution + '\n';

/// The command is followed by the file's name.
struct Case {
    std::string command, file, out;
    std::string err{};  // a part of it; without one, it must be empty
    int exit = 0;
};

void check_cases(const std::vector<Case>& cases) {
    for (const Case& each : cases) {
        BOOST_TEST_INFO_SCOPE(each.file);
        const Ended ended = Program::script(concat("gavotte ", each.command, ' ', each.file),
                                            source_path("tests/samples/faults"))
                                .finish();
        BOOST_TEST(ended.out == each.out);
        BOOST_TEST(
            (each.err.empty() ? ended.err.empty() : ended.err.find(each.err) != std::string::npos),
            ended.err);
        BOOST_TEST(ended.exit == each.exit);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(real_files)

BOOST_AUTO_TEST_CASE(sudoku_files_give_their_puzzles_or_name_their_faults) {
    const std::string command = "sudoku --to line";
    const std::string reversed(classic_solution.rbegin(), classic_solution.rend());
    check_cases({
        {command, "sudoku-4x4-rows-on-one-line.txt", "3214412324311342\n"},
        {command, "sudoku-app-export.opensudoku", solved},
        {command, "sudoku-assigned-rows-skipped.txt", solved + solved},
        {command, "sudoku-hodoku-placed-digits.txt", solved},
        {command, "sudoku-json-cell-objects.json", solved},
        {command, "sudoku-json-records-indented.json", solved + solved},
        {command, "sudoku-json-records-one-line.json", solved + reversed + '\n'},
        {command, "sudoku-json-variant-flag-ignored.json", "invalid\n", "a knight's move apart", 2},
        {command, "sudoku-minizinc-bars.dzn", solved},
        {command, "sudoku-no-candidate-not-named.txt", "no solution\n", "r1c9 has no candidate", 1},
        {command, "sudoku-numpy-savetxt.txt", solved},
        {command, "sudoku-qqwing-stats.txt", solved},
        {command, "sudoku-row-and-column-labels.txt", solved},
        {command, "sudoku-rows-joined-by-dots.txt", solved},
        {command, "sudoku-solo-game-id.txt", solved},
        {command, "sudoku-spreadsheet-spacer-rows.csv", solved},
        {command, "sudoku-table-below-padded-title.csv", solved + solved},
        {command, "sudoku-table-error-cell-row-dropped.csv", "invalid\n" + solved,
         ":2: a spreadsheet", 2},
        {command, "sudoku-table-spreadsheet-exponents.csv", "invalid\n",
         ":2: a spreadsheet has turned the puzzle into the number", 2},
        {"generate --seed 1 --regions", "regions-impossible.txt", "",
         "no grid of this size obeys these rules", 2},
    });
}

BOOST_AUTO_TEST_CASE(problems_keep_all_their_options) {
    const std::string matrix = "solve --from matrix --all --to ids", any = "solve --all --to ids";
    check_cases({
        {matrix, "matrix-column-count-header.txt", "1 2\n"},
        {matrix, "matrix-columns-and-secondary-header.txt", "", "read as ROWS COLUMNS", 2},
        {any, "matrix-columns-and-secondary-header.txt", "2 4\n3\n"},
        {matrix, "matrix-json-indented.json", "1 2\n"},
        {matrix, "matrix-json-one-line.json", "1 2\n"},
        {matrix, "matrix-name-before-first-row.txt", "1 2\n3\n"},
        {matrix, "matrix-np-array-first-row-lost.txt", "1 2\n1 3 4\n"},
        {any, "matrix-one-line-without-from.json", "", "--from matrix", 2},
        {any, "dlx-slash-comments.dlx", "1 2\n"},
        {any, "dlx-cpp-sparse.txt", "1 2\n"},
        {any + " --from dlx-cpp", "dlx-cpp-sparse.txt", "1 2\n"},
        {any, "miniexact-angle-brackets.xc", "1 2\n"},
        {any + " --from miniexact", "miniexact-dimacs.xc", "1 2\n"},
        {"solve --cheapest --to ids", "orlib-set-partitioning.txt", "3 4\ncost 11\n"},
        {"solve --cheapest --from orlib", "orlib-set-partitioning.txt",
         "1 |3\n2 3 4 |8\n\ncost 11\n"},
    });
}

BOOST_AUTO_TEST_CASE(only_cells_are_taken_for_cells) {
    const std::string board = "pack --count --pieces dominoes.txt --board",
                      pieces = "pack --count --board 2x3 --pieces";
    check_cases({
        {board, "board-size-line-then-dots.txt", "5\n"},
        {board, "board-size-lines-then-zeros.txt", "5\n"},
        {board, "board-staggered.txt", "0\n", "19 hexagons"},
        {board, "board-words-as-cells.txt", "", "[Name]", 2},
        {"pack --pieces soma --board", "board-layers-side-by-side.txt", "", "3 separate parts", 1},
        {"pack --pieces soma --board", "board-layers-side-by-side.txt", "",
         "7 pieces of 27 cells in all, and a board of 27 cells within 3x13", 1},
        {pieces, "pieces-coordinate-pairs-one-line.txt", "4\n"},
        {pieces, "pieces-coordinates.txt", "", ":2: these are coordinates", 2},
        {pieces, "pieces-gzip-burrtools.xmpuzzle", "", "compressed with gzip", 2},
        {pieces, "pieces-lettered-solved-board.txt", "4\n"},
        {pieces, "pieces-letters-without-gaps.txt", "4\n"},
        {pieces, "pieces-numbered-comment-lines.txt", "4\n"},
    });
}

BOOST_AUTO_TEST_CASE(an_orlib_file_has_its_published_optimum, NEEDS_SHARED_DATA) {
    BOOST_TEST(run({"solve", "--cheapest", shared_path("data/airline/sppnw41.txt")})
                   .out.ends_with("\ncost 11307\n"));
}

BOOST_AUTO_TEST_CASE(a_record_of_a_json_array_is_answered_before_the_next_arrives) {
    Program program({"sudoku"});
    for (const char* const before : {"[", ","}) {
        program.write(concat(before, R"({"puzzle": ")", classic, "\"}\n"));
        BOOST_TEST(program.read_line() == classic_solution);
    }
    program.write("]\n");
    check_answer(program.finish(), "");
}

BOOST_AUTO_TEST_CASE(json_on_one_line_is_streamed_past_the_limit_of_a_line,
                     *boost::unit_test::precondition(can_be_limited)) {
    check_answer(
        Scratch().bash(concat(R"((echo -n '{"puzzles": ['; yes '{"id": 1, "puzzle": ")", classic,
                              R"("},' | head -n 400000 | tr -d '\n'; echo '")", classic, R"("]}') |
        (ulimit -v 150000; gavotte sudoku --threads 1) | uniq -c)")),
        " 400001 " + solved);
}

BOOST_AUTO_TEST_CASE(skipped_text_gets_a_note_unless_the_run_is_quiet) {
    const std::string input = repeated("add_row 530070000 to the board\n", 9) + classic;
    const Ended ended = run({"sudoku"}, input);
    BOOST_TEST(ended.out == solved);
    BOOST_TEST(ended.err.starts_with("<stdin>:1: the text from 'add_row"));
    check_answer(run({"sudoku", "--quiet"}, input), solved);
}

BOOST_AUTO_TEST_CASE(the_readmes_first_command_has_nothing_to_warn_of) {
    BOOST_TEST(run({"sudoku", source_path("examples/judge-input.txt")}).err == "");
}

BOOST_AUTO_TEST_SUITE_END()

// The methods beside the tree, and the questions that are put to a reusable solver.
#include <gavotte/dlx.hpp>
#include <sudoku/known_grids.hpp>

#include <csignal>
#include <set>
#include <sstream>

#include "checks.hpp"
#include "cover/problems.hpp"

using namespace test;

namespace {

// Its solutions are the options 1 2, and 3.
const std::string two_covers = "a b c\na\nb c\na b c\na c\n";

std::string text_of(const gavotte::Problem& problem) {
    std::ostringstream text;
    write_dlx(text, problem);
    return text.str();
}

bool has_method(const Ended& ended, const std::string& method) {
    return contains(ended.err, R"("method":")" + method + '"');
}

}  // namespace

BOOST_AUTO_TEST_SUITE(methods)

BOOST_AUTO_TEST_CASE(a_count_turns_to_the_memo_unless_the_tree_is_asked_for) {
    const Ended automatic = solve({"--count", "--stats"}, text_of(dominoes(12)));
    BOOST_TEST(automatic.out == "53060477521960000\n");
    BOOST_TEST(has_method(automatic, "memo"));
    for (const char* const tree : {"--method=tree", "--engine=cells"}) {
        const Ended walked =
            solve({"--count", "--stats", "--time-limit=0.2", tree}, text_of(dominoes(12)));
        BOOST_TEST((walked.exit == 3 && has_method(walked, "tree")));
    }
}

BOOST_AUTO_TEST_CASE(pack_and_sudoku_name_the_method_that_answered) {
    const Ended packed =
        run({"pack", "--board=12x12", "--count", "--stats",
             "--pieces=" + source_path("tests/samples/stored/dominoes.txt").string()});
    BOOST_TEST((packed.out == "53060477521960000\n" && has_method(packed, "memo")));
    BOOST_TEST(has_method(run({"sudoku", "--stats", classic}), "lanes"));
    BOOST_TEST(has_method(run({"sudoku", "--stats", "--method=tree", classic}), "tree"));
}

// Each 2x2 block of this Latin square has two digits, which can be swapped. Those on the diagonal
// and on three more diagonals are left blank.
BOOST_AUTO_TEST_CASE(a_sudoku_count_goes_beyond_64_bits) {
    std::string grid;
    for (int row = 0; row < 36; ++row) {
        for (int column = 0; column < 36; ++column) {
            const int digit = 2 * ((row / 2 + column / 2) % 18) + (row + column) % 2 + 1;
            const int diagonal = (18 + column / 2 - row / 2) % 18;
            const bool is_blank = diagonal == 0 || diagonal == 1 || diagonal == 4 || diagonal == 6;
            grid += std::to_string(is_blank ? 0 : digit) + (column < 35 ? ' ' : '\n');
        }
    }
    const Ended counted = run({"sudoku", "--box=1x36", "--count"}, grid + '\n' + grid);
    const std::string count =
        solve({"--count", "--memo"}, run({"sudoku", "--box=1x36", "--emit-dlx"}, grid).out).out;
    BOOST_TEST(count.size() > 21U);
    check_answer(counted, count + count);
}

BOOST_AUTO_TEST_CASE(a_seed_chooses_among_the_solutions) {
    for (const Words& command : {Words{"solve"}, Words{"sudoku", std::string(81, '.')},
                                 Words{"pack", "--board=6x10", "--pieces=pentominoes"}}) {
        std::set<std::string> answers;
        for (const std::string seed : {"1", "2", "3", "4", "1"}) {
            Words arguments = command;
            arguments.insert(arguments.end(), {"--any", "--threads=1", "--seed=" + seed});
            answers.insert(run(arguments, command.size() == 1 ? text_of(queens(12)) : "").out);
        }
        BOOST_TEST(answers.size() == 4U, command[0]);
    }
}

BOOST_AUTO_TEST_CASE(any_takes_a_limit) {
    const Ended ended = solve({"--any", "--limit=5", "--to=ids"}, text_of(queens(103)));
    std::istringstream text(ended.out);
    std::set<std::string> lines;
    for (std::string line; std::getline(text, line);) lines.insert(line);
    BOOST_TEST((lines.size() == 5U && ended.exit == 0));
}

BOOST_AUTO_TEST_CASE(a_solution_that_the_tree_has_not_reached_is_announced) {
    const Scratch scratch;
    Program program =
        Program::on_terminal({"solve", scratch.write("queens", text_of(queens(103)))});
    program.wait_for_output("there is a solution, and --any gives it; without it");
    program.signal(SIGINT);
    const Ended ended = program.wait();
    BOOST_TEST(contains(ended.out, "stopped before the answer was known; there is a solution"));
    BOOST_TEST(ended.exit == 3);
}

BOOST_AUTO_TEST_CASE(every_stop_names_the_next_thing_to_try) {
    const std::vector<std::pair<Words, std::string>> advice{
        {{}, "--any"},
        {{"--all"}, "--any --limit"},
        {{"--any"}, "--seed"},
        {{"--any", "--engine=links"}, "without --engine"},
        {{"--count"}, "--estimate"},
        {{"--count", "--method=tree"}, "without --engine and --method"},
        {{"--count", "--memo"}, "--memory"},
        {{"--count", "--shard=1/2"}, "--checkpoint"},
        {{"--cheapest"}, "--start"},
        {{"--possible"}, "--take"},
        {{"--why"}, "--any"}};
    for (auto [options, next] : advice) {
        options.emplace_back("--time-limit=0");
        const Ended ended = solve(options, text_of(queens(12)));
        BOOST_TEST((ended.exit == 3 && contains(ended.err, next)), ended.err);
    }
    BOOST_TEST(contains(run({"sudoku", "--time-limit=0", classic}).err, "; try --any"));
}

BOOST_AUTO_TEST_CASE(take_and_ban_hold_for_every_question) {
    check_answer(solve({"--all", "--to=ids", "--take=3"}, two_covers), "3\n");
    check_answer(solve({"--to=ids", "--ban=2,4"}, two_covers), "3\n");
    check_answer(solve({"--count", "--take=1", "--take=2"}, two_covers), "1\n");
    check_answer(solve({"--count", "--memo", "--ban=3"}, two_covers), "1\n");
    check_answer(solve({"--count", "--take=1", "--ban=1"}, two_covers), "0\n");
    check_answer(solve({"--cheapest", "--to=ids", "--ban=1"}, two_covers), "3\ncost 0\n");
    check_answer(solve({"--sample=2", "--to=ids", "--ban=1"}, two_covers), "3\n3\n");
    check_refused({"solve", "--take=5"}, "--take names option 5, but the problem has 4",
                  two_covers);
    check_refused({"solve", "--ban=0"}, "--ban needs option numbers from 1", two_covers);
    check_refused({"solve", "--emit-dlx", "--ban=1"}, "needs --reduce", two_covers);
}

BOOST_AUTO_TEST_CASE(possible_gives_the_options_of_all_the_solutions) {
    check_answer(solve({"--possible", "--to=ids"}, two_covers), "1 2 3\n");
    check_answer(solve({"--possible", "--ban=3"}, two_covers), "a\nb c\n\n");
    const Ended none = solve({"--possible", "--take=4"}, two_covers);
    BOOST_TEST((none.out.empty() && none.exit == 1));
    const Ended sudoku = run({"sudoku", "--possible", classic});
    BOOST_TEST(std::ranges::count(sudoku.out, 'p') == 81);
}

BOOST_AUTO_TEST_CASE(why_gives_a_reason_or_else_a_solution) {
    const Ended text = solve({"--why", "--take=4"}, two_covers);
    BOOST_TEST((text.out == "items: b c\ntake: 4\n" && text.exit == 1), text.out);
    BOOST_TEST(solve({"--why", "--ban=2,3,4", "--to=json"}, two_covers).out ==
               R"({"status":"no solution","items":["b"],"take":[],"ban":[2,3],"minimal":true})"
               "\n");
    check_answer(solve({"--why", "--to=ids"}, two_covers), "1 2\n");
}

BOOST_AUTO_TEST_CASE(why_tells_an_argument_by_counting) {
    BOOST_TEST(solve({"--why"}, text_of(pigeons(3, 2))).out ==
               "items: p0 p1 p2 h0 h1\nby counting:\n  the demand is 3 uses of: p0 p1 p2\n"
               "  the supply is 2 uses of: h0 h1\n"
               "  but none of the demand can be met without using as much supply\n");
    BOOST_TEST(contains(solve({"--why", "--to=json"}, "3|a 0:1|b\na b\na b\na\n").out,
                        R"("argument":{"needed":[{"item":"a","weight":1}],"scarce":[{"item":"b",)"
                        R"("weight":1}],"demand":3,"supply":1,"surplus":1}})"));
    const Ended none = solve({"--stats"}, text_of(pigeons(21, 20)));
    BOOST_TEST((none.exit == 1 && has_method(none, "counting")), none.err);
}

BOOST_AUTO_TEST_CASE(reduce_keeps_the_solutions) {
    const Ended reduced = solve({"--reduce", "--emit-dlx"}, two_covers);
    BOOST_TEST(reduced.out == "a b\na\nb\na b\n| In the original, these are the options 1 2 3\n");
    check_answer(solve({"--count"}, reduced.out), "2\n");
    check_answer(solve({"--reduce", "--any", "--to=ids", "--ban=1"}, two_covers), "3\n");
    check_answer(
        run({"pack", "--board=3x20", "--pieces=pentominoes", "--reduce", "--count", "--distinct"}),
        "2\n");
    check_refused({"solve", "--reduce", "--all"}, "--reduce needs", two_covers);
}

BOOST_AUTO_TEST_SUITE_END()

// What the program does only on a terminal: progress bars and colour.
#include <sudoku/known_grids.hpp>

#include <csignal>

#include "checks.hpp"

using namespace test;

namespace {

const std::string wipe = "\r\x1b[K";
// With a limit, the bar shows a percentage even if there is no time for an estimate.
const Words endless_count{"pack",
                          "--board=10x12",
                          "--count",
                          "--method=tree",
                          "--limit=1000000000000",
                          "--pieces=" + source_path("tests/samples/stored/dominoes.txt").string()};

/// Waits for a bar that holds `part`, and then presses Ctrl-C. Returns what follows the last bar.
std::string after_the_bar(const Words& arguments, std::string_view part) {
    Program program = Program::on_terminal(arguments);
    program.wait_for_output(part);
    program.signal(SIGINT);
    const Ended ended = program.wait();
    BOOST_TEST(ended.exit == 3);
    BOOST_REQUIRE(ended.out.find(wipe) != std::string::npos);
    return ended.out.substr(ended.out.rfind(wipe) + wipe.size());
}

std::string shown(const Words& arguments, const Words& environment = {}) {
    return Program::on_terminal(arguments, environment).wait().out;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(terminal)

BOOST_AUTO_TEST_CASE(a_long_search_shows_a_bar_that_is_wiped_before_its_answer) {
    BOOST_TEST(after_the_bar(endless_count, "%  ").starts_with("at least "));
}

// One pair must join the two odd crowds, and it takes for ever to show that.
BOOST_AUTO_TEST_CASE(a_long_search_for_the_cheapest_shows_its_gap) {
    std::string items, options;
    for (int one = 0; one < 82; ++one) {
        items += std::to_string(one) + ' ';
        for (int other = 0; other < one; ++other)
            options += '\n' + std::to_string(one) + ' ' + std::to_string(other) +
                       ((one < 41) == (other < 41) ? " |1" : " |10");
    }
    const Scratch scratch;
    const std::string bounds = "cost 50, lower bound 41, gap 18%";
    const Words command{"solve", "--cheapest", scratch.write("pairs", items + options)};
    BOOST_TEST(contains(after_the_bar(command, "] " + bounds), '(' + bounds + ')'));
}

BOOST_AUTO_TEST_CASE(a_long_sudoku_count_shows_a_bar) {
    BOOST_TEST(
        after_the_bar({"sudoku", "--count", empty}, " solutions, ").starts_with("at least "));
}

BOOST_AUTO_TEST_CASE(a_terminal_does_not_change_the_solver_that_counts_a_sudoku) {
    const Words count{"sudoku", "--count", "--stats", "--threads=1",
                      classic.substr(0, 63) + std::string(18, '.')};
    const auto statistics = [](const std::string& text) {
        const std::size_t start = text.find('{');
        return text.substr(start, text.find("\"seconds") - start);
    };
    BOOST_TEST(statistics(shown(count)) == statistics(run(count).err));
}

BOOST_AUTO_TEST_CASE(a_long_run_of_puzzles_shows_a_bar) {
    after_the_bar({"generate", "--number", "1000000000", "--difficulty", "hard"}, " puzzles, ");
    const Scratch scratch;
    const std::string file = scratch.write("slow", repeated(empty + '\n', 20'000));
    after_the_bar({"sudoku", "--count", "--limit", "20000", "--threads=1", file}, " puzzles, ");
}

BOOST_AUTO_TEST_CASE(there_is_no_bar_if_it_is_not_wanted) {
    Words arguments = endless_count;
    arguments.insert(arguments.end(), {"--threads=1", "--time-limit=1.6"});
    Program dumb = Program::on_terminal(arguments, {"TERM=dumb"});
    Program piped(arguments, {"TERM=xterm"});
    arguments.emplace_back("--quiet");
    BOOST_TEST(shown(arguments).starts_with("at least "));
    BOOST_TEST(dumb.wait().out.starts_with("at least "));
    BOOST_TEST(piped.finish().err ==
               "gavotte: stopped before the count was complete; without --engine and --method, "
               "other methods get a turn\n");
}

BOOST_AUTO_TEST_CASE(colour_is_for_a_terminal_that_wants_it) {
    const Words sudoku{"sudoku", "--to", "pretty", classic};
    BOOST_TEST(contains(shown(sudoku), "| \x1b[1m5\x1b[0m \x1b[1m3\x1b[0m \x1b[36m4\x1b[0m |"));
    for (const Words& arguments :
         {sudoku, Words{"pack", "--board=3x20", "--pieces=pentominoes", "--quiet"}}) {
        BOOST_TEST(contains(shown(arguments), "\x1b["));
        const std::string plain = run(arguments, "", {"TERM=xterm"}).out;
        BOOST_TEST(plain.find('\x1b') == std::string::npos);
        BOOST_TEST(shown(arguments, {"NO_COLOR=1"}) == plain);
        BOOST_TEST(shown(arguments, {"TERM=dumb"}) == plain);
    }
}

BOOST_AUTO_TEST_SUITE_END()

#include "checks.hpp"

using namespace test;

BOOST_AUTO_TEST_CASE(input_past_a_limit_is_refused_with_its_cause, SLOW) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"yes 1 | tr -d '\\n' | gavotte sudoku", "longer than the limit"},
        {"yes a | tr -d '\\n' | gavotte solve", "longer than the limit"},
        {"yes '#' | tr -d '\\n' | gavotte pack --board - --pieces soma", "longer than the limit"},
        {"yes '########' | gavotte pack --board 2x2 --pieces -", "passes the limit"},
        {"yes '[' | gavotte sudoku", "nest more than"},
        {"yes '[' | gavotte solve --from matrix", "nest more than"},
        {"(echo '<opensudoku>'; yes '<a>' | head -n 999) | gavotte sudoku", "nests more than"},
        {"gavotte sudoku $(type -P gavotte)", "not a text file"},
        {"gavotte solve /dev/zero", "not a text file"},
        {"gavotte merge /dev/zero", "not a text file"},
        {"echo a | gavotte solve --checkpoint /dev/zero", "not a file"},
        {"gavotte solve .", "Is a directory"},
        {"gavotte pack --board 100000x100000 --pieces soma", "passes the limit"},
        {"gavotte pack --board 1000x1000 --pieces hexominoes --allow-gaps", "too big"},
        {"gavotte generate --box 6x7", "at most 36"},
        {"gavotte solve --threads -1", "from 1 to 1024"},
    };
    const Scratch scratch;
    for (const auto& [script, cause] : cases) {
        const Ended ended = scratch.bash(script);
        BOOST_TEST_INFO_SCOPE(script);
        BOOST_TEST(contains(ended.err, cause));
        BOOST_TEST(ended.exit == 2);
    }
}

BOOST_AUTO_TEST_CASE(running_out_of_memory_ends_cleanly,
                     *boost::unit_test::precondition(can_be_limited)) {
    const Ended ended = Scratch().bash("yes 'a b c' | (ulimit -v 200000; gavotte solve)");
    BOOST_TEST(contains(ended.err, "gavotte: out of memory"));
    BOOST_TEST(ended.exit == 2);
}

// Replays the commands of a release, among the files that it stored.
//
// In a transcript, each "$ COMMAND" is followed by its standard output and by "exit STATUS".
// Standard error is left out, since notes may change.
#include <apps/program.hpp>
#include <kit/test.hpp>
#include <sudoku/known_grids.hpp>
#include <support/concat.hpp>

using namespace test;
using gavotte::concat;
namespace fs = std::filesystem;

namespace {

/// Returns the number of commands.
int replay(std::string_view transcript) {
    const Scratch folder;
    fs::copy(source_path("tests/samples/stored"), folder.path());
    fs::copy(source_path("examples"), folder.path() / "examples", fs::copy_options::recursive);
    const std::string set_up =
        concat("set -o pipefail; classic=", classic, " several=", huawei,
               " impossible=", impossible, " empty=", empty, " clashing=", clashing, '\n');

    const Words lines = lines_of(read_file(source_path("tests/release") / transcript));
    int replayed = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!lines[i].starts_with("$ ")) continue;
        BOOST_TEST_INFO_SCOPE(lines[i]);
        const Ended ended = folder.bash(set_up + lines[i].substr(2));
        std::string expected;
        while (!lines.at(++i).starts_with("exit ")) expected += lines[i] + '\n';
        BOOST_TEST(ended.out == expected);
        BOOST_TEST(concat("exit ", ended.exit) == lines[i]);
        ++replayed;
    }
    return replayed;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_commands_of_1_0_print_and_return_what_they_did) {
    BOOST_TEST(replay("commands-1.0.txt") == 82);
}

BOOST_AUTO_TEST_CASE(the_commands_of_1_1_print_and_return_what_they_did) {
    BOOST_TEST(replay("commands-1.1.txt") == 25);
}

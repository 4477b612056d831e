// gavotte.exe on pipes of Windows' own. A script could give it only those of Linux, which Wine
// cannot look into.
#include <kit/test.hpp>
#include <sudoku/known_grids.hpp>

#include <array>
#include <cstdio>
#include <thread>

using namespace test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

std::FILE* start(const std::string& arguments, const char* mode) {
    const fs::path program = fs::absolute(GAVOTTE_PROGRAM).make_preferred();
    std::FILE* const pipe = ::_popen(('"' + program.string() + "\" " + arguments).c_str(), mode);
    BOOST_REQUIRE(pipe != nullptr);
    return pipe;
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_answer_does_not_wait_for_the_end_of_the_input) {
    fs::remove("answer.txt");
    std::FILE* const input = start("sudoku --output answer.txt", "wb");
    std::fputs((classic + '\n').c_str(), input);
    std::fflush(input);
    const auto is_answered = [] {
        return fs::exists("answer.txt") && read_file("answer.txt") == classic_solution + '\n';
    };
    for (int tries = 0; tries < 600 && !is_answered(); ++tries) std::this_thread::sleep_for(100ms);
    BOOST_TEST(is_answered());
    BOOST_TEST(::_pclose(input) == 0);
}

BOOST_AUTO_TEST_CASE(an_endless_list_ends_well_when_its_reader_goes) {
    std::FILE* const output = start("sudoku --all --time-limit 60 " + empty, "rb");
    std::array<char, 81> grid{};
    BOOST_TEST(std::fread(grid.data(), 1, grid.size(), output) == grid.size());
    BOOST_TEST(::_pclose(output) == 0);
}

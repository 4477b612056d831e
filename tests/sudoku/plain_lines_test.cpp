// The quick way through a big file must read just what the usual way does.
#include <kit/test.hpp>
#include <sudoku_text/reader.hpp>
#include <support/concat.hpp>

#include <random>

#include "known_grids.hpp"

using namespace gavotte::sudoku;
using namespace test;
using gavotte::concat;

namespace {

struct Reading {
    std::vector<std::string> events;  // the puzzles and the notes, in order
    std::size_t plain_lines = 0;
};

/// After each classic puzzle, up to `most_plain` more are read the quick way.
Reading read_all(const std::string& text, std::size_t most_plain) {
    Reading reading;
    gavotte::Lines lines(text, longest_line);
    LayoutReader reader(lines, {}, [&](std::size_t line, const std::string& note) {
        reading.events.push_back(concat(line, ": ", note));
    });
    const auto add = [&](const ParsedPuzzle& puzzle) {
        reading.events.push_back(concat(puzzle.line, ' ', puzzle.grid.to_string(), ' ',
                                        static_cast<int>(puzzle.format), ' ',
                                        puzzle.rules({}).regions.size(), ' ', puzzle.error));
    };
    for (ParsedPuzzle puzzle; reader.read(puzzle); puzzle = {}) {
        add(puzzle);
        std::vector<Grid> grids;
        ParsedPuzzle plain;
        plain.line = reader.read_plain_lines(grids, most_plain);
        BOOST_REQUIRE_LE(grids.size(), most_plain);
        reading.plain_lines += grids.size();
        for (const Grid& grid : grids) {
            plain.grid = grid;
            add(plain);
            ++plain.line;
        }
    }
    return reading;
}

/// Makes files of the usual line, with an odd one now and then.
void check_files(const std::string& header, const std::string& usual,
                 const std::vector<std::string>& odd) {
    std::mt19937 random(14);
    std::string text = header;
    constexpr std::size_t line_count = 2000;  // several buffers' worth
    for (std::size_t i = 0; i < line_count; ++i)
        text += (random() % 5 == 0 ? odd[random() % odd.size()] : usual) + '\n';
    const Reading slow = read_all(text, 0);
    for (const std::size_t most_plain : {1, 1000}) {
        const Reading quick = read_all(text, most_plain);
        BOOST_TEST(quick.plain_lines > line_count / 5);
        BOOST_TEST(quick.events == slow.events, boost::test_tools::per_element());
    }
}

const std::string regions =
    "111222333111223333141222233441555555444556656474666666774888999777888999777888999";

}  // namespace

BOOST_AUTO_TEST_SUITE(plain_lines)

BOOST_AUTO_TEST_CASE(a_list_of_lines_is_read_alike) {
    check_files("", classic,
                {"", "# a comment", "a title", huawei, regions, " " + regions, classic + regions,
                 classic.substr(1), 'x' + classic.substr(1), classic + " ED=1.2", classic_solution,
                 "1.3..4.22.1..3.4", std::string(81, ' ')});
}

BOOST_AUTO_TEST_CASE(a_table_is_read_alike) {
    check_files(
        "id,puzzle,more\n", concat("7,", classic, ',', classic_solution),
        {"", "# a comment", concat("#8,", huawei, ",x"), concat("#8,", huawei), "9,,",
         concat("10,\"", huawei, "\",x"), concat("11,", huawei, ",\"two\nlines\""),
         concat("12,", huawei, ',', regions), concat("13,", classic.substr(1), ",x"),
         concat("14,", huawei, ",Puzzle is not possible to solve.\nrest"), "id,puzzle,more"});
}

BOOST_AUTO_TEST_SUITE_END()

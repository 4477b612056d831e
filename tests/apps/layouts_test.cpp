// Every way that people save a Sudoku, through the real program.
#include <sudoku/known_grids.hpp>
#include <support/concat.hpp>

#include "checks.hpp"

using namespace test;
using gavotte::concat;
namespace fs = std::filesystem;

namespace {

const std::string second_solution =
    "721583649459726831368941752675239184943618527812457396184372965536194278297865413";
const std::string jigsaw_map =
    "AAABBBCCCAAABBCCCCADABBBBCCDDAEEEEEEDDDEEFFEFDGDFFFFFFGGDHHHIIIGGGHHHIIIGGGHHHIII";

Ended to_line(std::string_view input, Words options = {}) {
    options.insert(options.begin(), {"sudoku", "--to", "line"});
    return run(options, input);
}

std::string replaced(std::string_view text, char old, std::string_view with) {
    std::string result;
    for (const char c : text) result += c == old ? with : std::string_view(&c, 1);
    return result;
}

std::string utf16(std::string_view ascii) {
    std::string result = "\xff\xfe";
    for (const char c : ascii) result += {c, '\0'};
    return result;
}

std::string rows(std::string_view cells, std::size_t side, std::string_view between = "") {
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i)
        text += concat(cells[i], i % side == side - 1 ? "\n" : between);
    return text;
}

/// A full grid with square boxes, less every seventh cell, which leaves one solution.
std::string regular(std::string_view symbols, std::size_t box, char blank = 0) {
    const std::size_t side = box * box;
    std::string cells;
    for (std::size_t i = 0; i < side * side; ++i)
        cells += blank != 0 && i % 7 == 0
                     ? blank
                     : symbols[(i / side % box * box + i / side / box + i) % side];
    return cells;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(layouts)

BOOST_AUTO_TEST_CASE(every_sample_gives_its_solutions_however_it_is_saved) {
    int samples = 0;
    for (const auto& file : fs::directory_iterator(source_path("tests/samples/files"))) {
        const std::string name = file.path().filename(), text = read_file(file);
        const bool has_two =
            std::ranges::any_of(Words{"coll", "exch", "extr", "kagg", "qqwi"},
                                [&](const auto& s) { return name.starts_with(s); });
        const std::string expected =
            classic_solution + '\n' + (has_two ? second_solution + '\n' : "");
        std::string lower = text;
        for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
        Words forms{text,
                    "\ufeff" + replaced(replaced(text, '\r', ""), '\n', "\r\n"),
                    text.substr(0, text.find_last_not_of('\n') + 1),
                    "Puzzle 12, of 2024-03-08\n\n" + text + "\n\n",
                    lower,
                    replaced(text, ' ', "\u00a0")};
        if (name.ends_with(".csv")) {
            forms.push_back(replaced(text, ',', ";"));
            forms.push_back('"' + replaced(replaced(text, ',', "\",\""), '\n', "\"\n\""));
            forms.back().pop_back();
        }
        if (std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; }))
            forms.push_back(utf16(text));
        for (const std::string& form : forms) {
            BOOST_TEST_INFO_SCOPE(name << ", form " << &form - forms.data());
            check_answer(to_line(form), expected);
        }
        ++samples;
    }
    BOOST_TEST(samples == 42);
}

BOOST_AUTO_TEST_CASE(other_common_forms_are_read) {
    const std::string zeros = replaced(classic, '.', "0");
    std::string bracketed, strings, indexed = ",0,1,2,3,4,5,6,7,8\n";
    for (std::size_t row = 0; row < 9; ++row)
        indexed += concat(row, ',', rows(zeros.substr(9 * row, 9), 9, ","));
    for (const std::string& row : lines_of(rows(zeros, 9, " ")))
        bracketed += concat('[', row, "]\n");
    for (const std::string& row : lines_of(rows(classic, 9))) strings += concat('"', row, "\",\n");
    for (const std::string& form :
         {replaced(classic, '.', " "), replaced(rows(classic, 9), '\n', "/"), rows(zeros, 81, ","),
          bracketed, concat('[', bracketed, ']'), concat("rows = [\n", strings, ']'),
          concat('[', rows(zeros, 81, ", "), ']'),
          concat(R"({"id": 7, "puzzle": ")", classic, "\"}"),
          concat(classic_solution, ',', classic), "0,1,2,3,4,5,6,7,8\n" + rows(zeros, 9, ","),
          "1 2 3 4 5 6 7 8 9\n" + rows(classic, 9, " "), indexed,
          ",,,,,,,,,\n," + replaced(replaced(rows(classic, 9, ","), '.', ""), '\n', "\n,") +
              ",,,,,,,,\n",
          concat("{\n \"puzzle\": \"", classic, "\",\n \"solution\": \"", classic_solution,
                 "\"\n}"),
          concat("A,B,C,D,E,F,G,H,I\n", rows(zeros, 9, ","), ",,,,,,,,\n"),
          concat("Title,,,,,,,,\n,,,,,,,,\n", replaced(rows(classic, 9, ","), '.', "")),
          concat("---------\n", rows(classic, 9), "---------\n")}) {
        BOOST_TEST_INFO_SCOPE(form);
        check_answer(to_line(form), classic_solution + '\n');
    }
}

BOOST_AUTO_TEST_CASE(an_empty_row_is_not_taken_for_a_rule_or_a_gap) {
    const std::string puzzle = std::string(9, '.') + classic_solution.substr(9);
    for (const std::string& form :
         {replaced(rows(puzzle, 9), '.', "-"), replaced(rows(puzzle, 9, " "), '.', "-"),
          replaced(rows(puzzle, 9, ","), '.', ""), replaced(rows(puzzle, 9, "\t"), '.', "")}) {
        BOOST_TEST_INFO_SCOPE(form);
        check_answer(to_line(form), classic_solution + '\n');
    }
}

BOOST_AUTO_TEST_CASE(pencil_marks_bind_and_a_players_entries_do_not) {
    std::string sukaku;
    for (std::size_t cell = 0; cell < 81; ++cell)
        for (char digit = '1'; digit <= '9'; ++digit)
            sukaku += digit == classic_solution[cell] || (digit == '1' && cell < 9) ? digit : '.';
    check_answer(to_line(sukaku), classic_solution + '\n');
    BOOST_TEST(to_line(std::string(9, '.') + sukaku.substr(9)).out == "no solution\n");
    check_answer(to_line("5 3 u1" + rows(classic, 9, " ").substr(5)), classic_solution + '\n');
    check_answer(to_line(concat("[State]\n", rows(clashing, 9), "[Puzzle]\n", rows(classic, 9))),
                 classic_solution + '\n');
}

BOOST_AUTO_TEST_CASE(a_map_of_regions_is_never_dropped) {
    const Scratch scratch;
    const Ended expected =
        to_line(classic, {"--regions", scratch.write("map", rows(jigsaw_map, 9, " "))});
    BOOST_TEST(expected.exit == 0);
    BOOST_TEST(run({"sudoku", "--count", "--regions", scratch.path() / "map"}, classic).out ==
               "1\n");
    std::string digits = jigsaw_map;
    for (char& label : digits) label = static_cast<char>(label - 'A' + '1');
    const std::string blanked = classic.substr(0, 36) + std::string(45, '.');
    const std::string count =
        run({"sudoku", "--emit-dlx", "--regions", scratch.path() / "map"}, blanked).out;
    for (const char* joint : {"\n", "", " ", ","})
        for (const std::string& map : {jigsaw_map, digits})
            BOOST_CHECK(run({"sudoku", "--emit-dlx"}, concat(blanked, joint, map)).out == count);
    BOOST_CHECK(run({"sudoku", "--emit-dlx"}, blanked).out != count);
    BOOST_TEST(contains(to_line(concat(classic, "\nAAAA", jigsaw_map.substr(4))).err,
                        "<stdin>:2: region 'A' has 10 cells, but needs 9"));
}

BOOST_AUTO_TEST_CASE(other_sizes_are_answered_in_their_own_alphabets) {
    check_answer(to_line("."), "1\n");
    check_answer(to_line("3.....2...3...42"), "3214412324311342\n");
    check_answer(to_line(rows("3.....2...3...42", 4)), "3214412324311342\n");
    BOOST_TEST(run({"sudoku", "--count"}, "35.4...41.3.......26...4.2.156....4.").out == "1\n");
    const std::vector<std::tuple<std::string, std::size_t, char>> alphabets{
        {"123456789ABCDEFG", 4, '.'},
        {"123456789ABCDEFG", 4, '0'},
        {"0123456789ABCDEF", 4, '.'},
        {"ABCDEFGHIJKLMNOP", 4, '-'},
        {"ABCDEFGHIJKLMNOPQRSTUVWXY", 5, '.'},
        {"123456789ABCDEFGHIJKLMNOP", 5, '.'},
        {"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", 6, '.'}};
    for (const auto& [symbols, box, blank] : alphabets) {
        const std::string puzzle = regular(symbols, box, blank);
        BOOST_TEST_INFO_SCOPE(symbols << ' ' << blank);
        for (const std::string& form : {puzzle, rows(puzzle, box * box),
                                        rows(puzzle, box * box, " "), rows(puzzle, box * box, ",")})
            check_answer(to_line(form), regular(symbols, box) + '\n');
    }
}

BOOST_AUTO_TEST_CASE(big_grids_of_numbers_are_answered_in_numbers) {
    const auto numbers = [](const std::string& cells, std::string_view blank,
                            std::string_view after) {
        std::string text;
        for (std::size_t i = 0; i < cells.size(); ++i)
            text += concat(cells[i] == '.' ? std::string(blank) : std::to_string(cells[i] - '@'),
                           i % 16 == 15 ? after : " ");
        return text;
    };
    const std::string puzzle = regular("ABCDEFGHIJKLMNOP", 4, '.');
    const std::string answer = numbers(regular("ABCDEFGHIJKLMNOP", 4), "", "\n") + '\n';
    check_answer(run({"sudoku"}, numbers(puzzle, "0", "\n")), answer);
    check_answer(
        run({"sudoku"}, "4\r\n1\r\n" + replaced(numbers(puzzle, "-1", " \r\n"), ' ', "\t")),
        answer);
}

BOOST_AUTO_TEST_CASE(what_is_open_is_named_with_the_option_that_settles_it) {
    const std::string no_last = replaced(regular("123456789ABCDEFG", 4), 'G', ".");
    BOOST_TEST(contains(to_line(no_last).err, "--symbols"));
    check_answer(to_line(no_last, {"--symbols", "0123456789ABCDEF"}),
                 regular("123456789ABCDEF0", 4) + '\n');
    const std::string dots = repeated(std::string(16, '.') + '\n', 16);
    BOOST_TEST(contains(to_line(dots).err, "--box"));
    check_answer(run({"sudoku", "--count", "--box", "2x2"}, dots), repeated("288\n", 16));
    BOOST_TEST(contains(to_line(rows(std::string(25, '.'), 5)).err, "--regions"));
}

BOOST_AUTO_TEST_CASE(a_frame_gives_the_shape_of_the_boxes) {
    const std::string puzzle = run({"generate", "--box", "3x2", "--seed", "1"}).out;
    const std::string framed =
        run({"generate", "--box", "3x2", "--seed", "1", "--to", "pretty"}).out;
    check_answer(to_line(framed), to_line(puzzle, {"--box", "3x2"}).out);
}

BOOST_AUTO_TEST_CASE(a_damaged_puzzle_does_not_give_way_to_the_solution_beside_it) {
    for (const char* header : {"", "id,puzzle,solution\n"}) {
        const Ended ended = to_line(concat(header, "7,", classic.substr(1), ',', classic_solution));
        BOOST_TEST(contains(ended.err, "has 80 cells"));
    }
    BOOST_TEST(contains(to_line("<opensudoku>\n<game data=\"123\"/>\n</opensudoku>").err,
                        "<stdin>:2: the line has 3 cells"));
    BOOST_TEST(contains(to_line("<opensudoku>\n<game").err, "the XML is broken"));
}

BOOST_AUTO_TEST_CASE(a_second_puzzle_or_a_stray_map_is_not_passed_over) {
    BOOST_TEST(contains(to_line(concat(classic, ',', huawei)).err, "a second puzzle"));
    BOOST_TEST(
        contains(to_line(concat(rows(classic, 9), '\n', rows(jigsaw_map, 9))).err, "--regions"));
}

BOOST_AUTO_TEST_CASE(a_puzzle_can_be_an_argument) {
    check_answer(run({"sudoku", classic, "3.....2...3...42"}),
                 classic_solution + "\n3214412324311342\n");
    BOOST_TEST(contains(run({"sudoku", "53..7....6.."}).err, "<argument>:1: "));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(judges)

BOOST_AUTO_TEST_CASE(every_profile_gives_its_sample_output_and_accepts_it) {
    const Words profiles = lines_of(run({"sudoku", "--judge", "list"}).out);
    BOOST_TEST(profiles.size() == 15U);
    for (const std::string& line : profiles) {
        const std::string name = line.substr(0, line.find(' '));
        const std::string sample = source_path("tests/samples/judges/" + name);
        BOOST_TEST_INFO_SCOPE(name);
        const char* const command = name == "luogu-p4929" ? "solve" : "sudoku";
        check_answer(run({command, "--quiet", "--judge", name, sample + ".in"}),
                     read_file(sample + ".out"));
        if (name == "luogu-p4929" || name == "euler96") continue;
        const Ended checked =
            run({"sudoku", "--judge", name, "--check", sample + ".out", sample + ".in"});
        BOOST_TEST(checked.out.starts_with("ok\n"));
        BOOST_TEST(checked.exit == 0, checked.out);
    }
}

BOOST_AUTO_TEST_CASE(a_check_says_where_an_answer_is_wrong) {
    const Scratch scratch;
    std::string swapped = classic_solution;
    std::swap(swapped[2], swapped[3]);
    scratch.write("in", repeated(classic + '\n', 6));
    scratch.write("out", concat(rows(classic_solution, 9, " "), swapped, '\n', second_solution,
                                '\n', classic, "\nNo solution\n"));
    const Ended ended = scratch.bash("gavotte sudoku --check out in");
    BOOST_TEST(ended.out ==
               "ok\n"
               "wrong: out:10: two 6s in column 3 (r1c3, r5c3)\n"
               "wrong: out:11: r1c1 is 7, but the puzzle gives 5\n"
               "wrong: out:12: r1c3 is blank\n"
               "wrong: out:13: the puzzle has exactly one solution\n"
               "wrong: there is no answer\n");
    BOOST_TEST(ended.exit == 1);
}

BOOST_AUTO_TEST_CASE(a_check_wants_the_smallest_only_if_the_judge_does) {
    const Scratch scratch;
    for (const std::string& solution : lines_of(run({"sudoku", "--all"}, huawei).out)) {
        const std::string answer = scratch.write("out", solution);
        BOOST_TEST(run({"sudoku", "--check", answer}, huawei).exit == 0);
        BOOST_TEST(run({"sudoku", "--check", answer, "--judge", "boj2239"}, huawei).exit ==
                   (solution == huawei_smallest ? 0 : 1));
    }
}

BOOST_AUTO_TEST_SUITE_END()

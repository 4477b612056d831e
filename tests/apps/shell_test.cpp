// What all commands share: usage, files, pipes and signals.
#include <kit/test.hpp>
#include <sudoku/known_grids.hpp>

#include <csignal>

#include "checks.hpp"

using namespace test;

namespace {

boost::test_tools::assertion_result has_full_device(boost::unit_test::test_unit_id) {
    return std::filesystem::is_character_file("/dev/full");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(shell)

BOOST_AUTO_TEST_CASE(help_fits_a_screen_and_ends_with_examples) {
    for (const Words& arguments : {Words{"--help"}, Words{"sudoku", "--help"}, Words{"solve", "-h"},
                                   Words{"pack", "-h"}, Words{"generate", "-h"}}) {
        const Ended ended = run(arguments);
        const Words lines = lines_of(ended.out);
        BOOST_TEST(ended.exit == 0);
        BOOST_TEST(lines.size() <= 24U);
        for (const std::string& line : lines) BOOST_TEST(line.size() <= 80U, line);
        BOOST_TEST(contains(ended.out, "\nExamples:\n  gavotte "));
    }
}

BOOST_AUTO_TEST_CASE(the_version_names_the_instruction_set) {
    BOOST_TEST(contains(run({"--version"}, "", {"GAVOTTE_SIMD=portable"}).out, "(portable)"));
}

BOOST_AUTO_TEST_CASE(an_instruction_set_that_the_processor_lacks_is_an_error) {
    const Ended ended = run({"sudoku"}, classic, {"GAVOTTE_SIMD=mmx"});
    BOOST_TEST(contains(ended.err, "GAVOTTE_SIMD asks for 'mmx'"));
    BOOST_TEST(ended.exit == 2);
}

BOOST_AUTO_TEST_CASE(a_missing_command_gets_the_usage) { check_refused({}, "Usage:"); }

BOOST_AUTO_TEST_CASE(a_mistyped_word_gets_a_suggestion) {
    check_refused({"soduku"}, "did you mean 'sudoku'?");
    check_refused({"sudoku", "--cuont"}, "did you mean '--count'?");
    check_refused({"sudoku", "--thr=2"}, "did you mean '--threads'?");
    check_refused({"sudoku", "--to", "jsno"}, "did you mean 'json'?");
    check_refused({"sudoku", "--judge", "huawie"}, "did you mean 'huawei'?");
}

BOOST_AUTO_TEST_CASE(only_a_near_name_is_suggested) {
    for (const char* const flag : {"--grade", "--moves", "--help-me-now", "--x"})
        check_refused({"sudoku", flag}, "; see --help");
}

BOOST_AUTO_TEST_CASE(a_judge_answers_to_its_other_names) {
    for (const char* const name : {"nowcoder", "hj44", "HJ44"})
        check_answer(run({"sudoku", "--judge", name}, classic),
                     run({"sudoku", "--judge", "huawei"}, classic).out);
}

BOOST_AUTO_TEST_CASE(options_that_conflict_are_both_named) {
    check_refused({"sudoku", "--all", "--count"}, "--all and --count");
    check_refused({"sudoku", "--all", "--engine", "lanes"}, "--all and --engine lanes");
    check_refused({"sudoku", "--all", "--any"}, "--any and --all");
    check_refused({"sudoku", "--emit-dlx", "--count"}, "--emit-dlx and --count");
    check_refused({"sudoku", "--judge", "huawei", "--to", "line"}, "--judge and --to");
    check_refused({"sudoku", "--count", "--to", "pretty"}, "--count and --to pretty");
    check_refused({"sudoku", "--to", "line", "--to", "grid"}, "--to is given twice");
}

BOOST_AUTO_TEST_CASE(a_bad_number_is_refused) {
    for (const char* number : {"-1", "0", "2x", "1.5", "18446744073709551616"})
        check_refused({"sudoku", "--limit", number}, "--limit needs a whole number");
    for (const char* number : {"-1", "nan", "soon"})
        check_refused({"sudoku", "--time-limit", number}, "--time-limit needs a number");
    check_refused({"sudoku", "--threads", "0"}, "--threads needs a whole number");
    check_refused({"sudoku", "--limit"}, "--limit");
}

BOOST_AUTO_TEST_CASE(files_and_standard_input_are_answered_in_order) {
    const Scratch scratch;
    const std::string first = scratch.write("a", classic),
                      last = scratch.write("b", "\n" + clashing);
    const Ended ended = run({"sudoku", "--count", first, "-", last}, huawei);
    BOOST_TEST(ended.out == "1\n4\ninvalid\n");
    BOOST_TEST(ended.err == last + ":2: two 5s in row 1 (r1c1, r1c7)\n");
}

BOOST_AUTO_TEST_CASE(an_unreadable_file_is_named_and_the_others_are_answered) {
    const Scratch scratch;
    for (const std::string bad : {scratch.path() / "missing", scratch.path()}) {
        const Ended ended = run({"sudoku", bad, "-"}, classic);
        BOOST_TEST(contains(ended.err, bad + ": cannot read it"));
        BOOST_TEST(ended.out == classic_solution + '\n');
        BOOST_TEST(ended.exit == 2);
    }
}

BOOST_AUTO_TEST_CASE(a_limit_on_input_ends_the_run_at_once) {
    for (const std::string& bad : {std::string((16 << 20) + 1, '1'), std::string(99, '[') + '\n'}) {
        Program program({"sudoku"});
        program.write(classic + '\n' + bad);
        const Ended ended = program.wait();
        BOOST_TEST(ended.out == classic_solution + '\n');
        BOOST_TEST(contains(ended.err, "<stdin>:2: "));
        BOOST_TEST(ended.exit == 2);
    }
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_an_endless_list_quietly) {
    Program program({"sudoku", "--all"});
    program.write(empty + '\n');
    program.read_line();
    program.close_output();
    const Ended ended = program.wait();
    BOOST_TEST(ended.err == "");
    BOOST_TEST(ended.exit == 0);
}

BOOST_AUTO_TEST_CASE(a_full_disk_is_an_error, *boost::unit_test::precondition(has_full_device)) {
    const Scratch scratch;
    scratch.write("one", classic);
    scratch.write("many", repeated(classic + '\n', 5000));
    scratch.write("empty", empty);
    for (const std::string arguments :
         {"--help", "sudoku one", "sudoku many", "sudoku --all empty"}) {
        const Ended ended = scratch.bash("gavotte " + arguments + " > /dev/full");
        BOOST_TEST_INFO_SCOPE(arguments);
        BOOST_TEST(ended.err == "gavotte: cannot write the output: No space left on device\n");
        BOOST_TEST(ended.exit == 2);
    }
}

BOOST_AUTO_TEST_CASE(a_long_run_starts_the_threads_that_it_is_given, SLOW) {
    const Scratch scratch;
    const std::string batch = scratch.write("batch", repeated(classic + '\n', 100'000));
    // Each prints far more than a pipe holds, so it is still running when its threads are counted.
    const auto threads_of = [](Words arguments, const std::string& option) {
        arguments.push_back(option);
        Program program(arguments);
        for (int line = 0; line < 50'000; ++line) program.read_line();
        return program.threads();
    };
    const Words list{"sudoku", "--all", "--engine=cells", empty};
    BOOST_TEST(threads_of(list, "--threads=3") == threads_of(list, "--threads=1") + 3);
    BOOST_TEST(threads_of({"sudoku", batch}, "--threads=3") >
               threads_of({"sudoku", batch}, "--threads=1"));
}

BOOST_AUTO_TEST_CASE(a_signal_stops_a_search_and_says_so) {
    for (const int number : {SIGINT, SIGTERM}) {
        Program program({"sudoku", "--all"});
        program.write(empty + '\n');
        program.read_line();
        program.signal(number);
        const Ended ended = program.wait();
        BOOST_TEST(ended.out.ends_with("stopped\n"));
        BOOST_TEST(contains(ended.err, "<stdin>:1: stopped"));
        BOOST_TEST(ended.exit == 3);
    }
}

BOOST_AUTO_TEST_CASE(a_signal_ends_the_wait_for_input) {
    Program program({"sudoku"});
    program.write(classic + '\n');
    program.read_line();
    program.signal(SIGINT);
    BOOST_TEST(program.wait().exit == 3);
}

BOOST_AUTO_TEST_CASE(the_time_limit_ends_the_wait_for_input) {
    BOOST_TEST(Program({"sudoku", "--time-limit", "0"}).wait().exit == 3);
}

BOOST_AUTO_TEST_SUITE_END()

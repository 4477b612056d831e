// --explain, --trace, --html and --compare, through the real program.
#include <apps/checks.hpp>
#include <sudoku/known_grids.hpp>

#include <nlohmann/json.hpp>

using namespace test;

namespace {

const std::string hard =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

}  // namespace

BOOST_AUTO_TEST_CASE(a_sudoku_is_explained_in_its_own_terms_and_ends_with_the_answer) {
    const Ended ended = run({"sudoku", "--explain", hard});
    for (const char* part :
         {" has one place left for ", "guess 1 of 2: ", " has no digit left, so undo that guess"})
        BOOST_TEST(ended.out.find(part) != std::string::npos, part);
    const Words lines = lines_of(ended.out);
    BOOST_TEST(lines.at(lines.size() - 2) + '\n' == run({"sudoku", hard}).out);
    BOOST_TEST(lines.back().starts_with("in all: 1 solution, "));
}

BOOST_AUTO_TEST_CASE(multiplicities_and_packings_are_explained_too) {
    BOOST_TEST(contains(run({"solve", "--explain", "--all"}, "2|a\na\na\na").out,
                        "guess 2 of 2: do without {a}"));
    BOOST_TEST(
        contains(run({"pack", "--explain", "--board", "2x2", "--pieces", "-"}, "O\n##\n##").out,
                 "piece O has one place left: O on r1c1 r1c2 r2c1 r2c2"));
}

BOOST_AUTO_TEST_CASE(it_says_when_the_first_solution_is_not_the_smallest) {
    const Ended ended = run({"sudoku", "--explain", empty});
    BOOST_TEST(ended.out.find(empty_smallest) == std::string::npos);
    BOOST_TEST(contains(ended.err, "is not the smallest"));
}

BOOST_AUTO_TEST_CASE(a_watched_count_ends_at_its_limit) {
    BOOST_TEST(contains(run({"sudoku", "--explain", "--count", "--limit", "2", empty}).out,
                        "in all: 2 solutions"));
}

BOOST_AUTO_TEST_CASE(a_trace_keeps_the_form_of_version_1) {
    const Scratch scratch;
    scratch.bash("gavotte solve --all --trace out " +
                 source_path("tests/samples/stored/problem.dlx").string());
    const std::string trace = read_file(scratch.path() / "out");
    BOOST_CHECK(trace == read_file(source_path("tests/samples/stored/trace-1.jsonl")));
    for (const std::string& line : lines_of(trace)) BOOST_REQUIRE(nlohmann::json::accept(line));
    BOOST_TEST(nlohmann::json::parse(lines_of(trace).at(0))["version"].get<int>() == 1);
}

BOOST_AUTO_TEST_CASE(a_long_search_is_cut_from_the_page_but_still_answered) {
    const Scratch scratch;
    const Ended ended = scratch.bash("gavotte sudoku --count --limit 5000 --html out " + empty);
    BOOST_TEST(ended.out == "at least 5000\n");
    BOOST_TEST(contains(ended.err, "the page ends at an early solution"));
    BOOST_TEST(std::filesystem::file_size(scratch.path() / "out") < 30'000'000U);
}

BOOST_AUTO_TEST_CASE(a_page_tells_its_command_but_no_folder) {
    const Scratch scratch;
    const std::string problem = scratch.write("my (problem)", "a\na");
    const std::string page = (scratch.path() / "page.html").string();
    run({"solve", "--branch=first", problem, "--html", page});
    BOOST_TEST(contains(read_file(page),
                        "gavotte solve --branch first 'my (problem)' --html page.html\""));
    BOOST_TEST(!contains(read_file(page), scratch.path().string()));
}

BOOST_AUTO_TEST_CASE(a_page_knows_whether_its_search_went_to_the_end) {
    const auto page = [](const std::string& flags) {
        return Scratch().bash("gavotte sudoku 3214412324311342 --html p " + flags + "; cat p").out;
    };
    BOOST_TEST(contains(page("--count"), R"("ending":"exhausted")"));
    BOOST_TEST(contains(page(""), R"("ending":"limit")"));
}

BOOST_AUTO_TEST_CASE(watching_refuses_what_it_cannot_do_and_overwrites_no_input) {
    check_refused({"sudoku", "--explain"}, "takes one puzzle", classic + '\n' + classic);
    check_refused({"solve", "--explain", "--engine", "bits"}, "--explain and --engine bits");
    check_refused({"solve", "--html", "/no/such/folder/page"}, "cannot write it", "a\na");
    const Scratch scratch;
    const std::string file = scratch.write("in", "a\na");
    check_refused({"solve", "--trace", file, file}, "would overwrite");
    check_refused({"solve", "--html", file}, "not replaced", "a\na");
    BOOST_TEST(read_file(file) == "a\na");
}

BOOST_AUTO_TEST_CASE(compare_counts_the_digits_that_plain_backtracking_places) {
    // The usual recursive solver makes 4,209 calls on this puzzle: one, and one for each digit.
    const Words table = lines_of(run({"sudoku", "--compare", classic}).out);
    BOOST_TEST(contains(table.at(1), " 4208 "));
    BOOST_TEST(contains(table.at(3), " 0               51 "));
    const Ended stopped = run({"sudoku", "--compare", "--time-limit", "0.05", impossible});
    BOOST_TEST(contains(lines_of(stopped.out).at(1), "at least "));
}

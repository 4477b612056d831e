#include <gavotte/dlx.hpp>
#include <kit/test.hpp>

#include <sstream>

#include "checks.hpp"
#include "cover/problems.hpp"

using namespace test;

namespace {

const std::string two_ways = "| two ways\na b | x\n a\tx:1 |2\nb x:1 |2\nb  a |5\n";

}  // namespace

BOOST_AUTO_TEST_SUITE(solve_command)

BOOST_AUTO_TEST_CASE(a_solution_is_its_options_as_they_were_written) {
    check_answer(solve({}, two_ways), "a\tx:1 |2\nb x:1 |2\n\n");
    check_answer(solve({"--all"}, two_ways), "a\tx:1 |2\nb x:1 |2\n\nb  a |5\n\n");
    check_answer(solve({"--all", "--to", "ids"}, two_ways), "1 2\n3\n");
    check_answer(solve({"--count"}, two_ways), "2\n");
    check_answer(solve({"--count", "--limit", "1"}, two_ways), "at least 1\n");
}

BOOST_AUTO_TEST_CASE(the_cheapest_come_with_their_costs) {
    check_answer(solve({"--cheapest"}, "a\na |9\na |3"), "a |3\n\ncost 3\n");
    check_answer(solve({"--cheapest", "--limit", "5", "--to", "ids"}, two_ways),
                 "1 2\ncost 4\n3\ncost 5\n");
}

BOOST_AUTO_TEST_CASE(only_a_cost_that_meets_its_bound_is_called_optimal) {
    const Words ranked = lines_of(solve({"--cheapest", "--to=json", "--limit=2"}, two_ways).out);
    BOOST_TEST(ranked.at(0).ends_with(R"("cost":4,"optimal":true,"lower_bound":4})"));
    BOOST_TEST(ranked.at(1).ends_with(R"("cost":5,"optimal":false,"lower_bound":4})"));

    const Ended stopped =
        solve({"--cheapest", "--to=json", "--start=3", "--time-limit=0"}, two_ways);
    const Words lines = lines_of(stopped.out);
    BOOST_TEST(lines.at(0).ends_with(R"("cost":5,"optimal":false,"lower_bound":0})"));
    BOOST_TEST(lines.at(1) == R"({"status":"stopped","optimal":false,"lower_bound":0})");
    BOOST_TEST((stopped.exit == 3 && contains(stopped.err, "cost 5, lower bound 0, gap 100%")));
}

BOOST_AUTO_TEST_CASE(the_cheapest_takes_a_start_and_a_cost_to_beat) {
    check_answer(solve({"--cheapest", "--to=ids", "--start=3"}, two_ways), "1 2\ncost 4\n");
    check_answer(solve({"--cheapest", "--to=ids", "--start=2", "--start=1"}, two_ways),
                 "1 2\ncost 4\n");
    check_answer(solve({"--cheapest", "--to=ids", "--limit=9", "--below=5"}, two_ways),
                 "1 2\ncost 4\n");
    const Ended none = solve({"--cheapest", "--below=4"}, two_ways);
    BOOST_TEST((none.out.empty() && none.exit == 1 && contains(none.err, "less than 4")));
    check_refused({"solve", "--cheapest", "--start=1"}, "too few of its options hold the item 'b'",
                  two_ways);
    check_refused({"solve", "--cheapest", "--start=4"}, "--start names option 4", two_ways);
    check_refused({"solve", "--below=4"}, "--below needs --cheapest", two_ways);
}

BOOST_AUTO_TEST_CASE(json_keeps_names_as_text) {
    check_answer(solve({"--to", "json", "--cheapest"}, "\"a\\\n\"a\\ |1"),
                 R"({"status":"solved","ids":[1],"options":["\"a\\ |1"],"cost":1,)"
                 R"("optimal":true,"lower_bound":1})"
                 "\n");
    check_answer(solve({"--to", "json", "--count"}, two_ways),
                 "{\"status\":\"counted\",\"count\":2,\"complete\":true}\n");
}

BOOST_AUTO_TEST_CASE(no_solution_prints_nothing_and_names_an_uncovered_item) {
    const Ended ended = solve({}, "a b\na");
    BOOST_TEST(ended.out == "");
    BOOST_TEST(ended.err == "<stdin>: no solution: no option covers the item 'b'\n");
    BOOST_TEST(ended.exit == 1);
    check_answer(solve({"--count"}, "a b\na"), "0\n");
}

BOOST_AUTO_TEST_CASE(an_option_without_a_primary_item_is_warned_of_and_keeps_its_number) {
    const Ended ended = solve({"--all", "--to", "ids"}, "a | x\nx\na");
    BOOST_TEST(ended.out == "2\n");
    BOOST_TEST(contains(ended.err, "<stdin>:2: warning: option 1 has no primary item"));
    BOOST_TEST(ended.exit == 0);
}

BOOST_AUTO_TEST_CASE(bad_input_names_its_line) {
    const Ended ended = solve({}, "apple\n\naple");
    BOOST_TEST(ended.err == "<stdin>:3: there is no item 'aple'; did you mean 'apple'?\n");
    BOOST_TEST(ended.exit == 2);
    BOOST_TEST(contains(solve({}, "1 0 1\n0 1 0\n").err, "add --from matrix"));
}

BOOST_AUTO_TEST_CASE(the_judge_gets_its_rows_or_its_verdict) {
    const Words judge{"--judge", "luogu-p4929"};
    check_answer(solve(judge, "3 4\n1 1 0 0\n0 1 1 0\n0 0 1 1\n"), "1 3\n");
    check_answer(solve(judge, "2 3\n1 1 0\n0 1 1\n"), "No Solution!\n");
}

BOOST_AUTO_TEST_CASE(a_stopped_search_is_not_called_unsolvable) {
    std::ostringstream pigeons;
    gavotte::Problem problem;
    for (int hole = 0; hole < 20; ++hole) problem.add_secondary_item("h" + std::to_string(hole));
    for (int pigeon = 0; pigeon < 21; ++pigeon) {
        const gavotte::Item item = problem.add_item("p" + std::to_string(pigeon));
        for (std::uint32_t hole = 0; hole < 20; ++hole)
            problem.add_option({item, gavotte::Item{hole}});
    }
    gavotte::write_dlx(pigeons, problem);
    const Scratch scratch;
    const std::string file = scratch.write("pigeons.dlx", pigeons.str());
    for (const char* question : {"--any", "--all"}) {
        const Ended ended =
            solve({question, "--engine", "cells", "--time-limit", "0.05", file}, "");
        BOOST_TEST(ended.out == "stopped\n");
        BOOST_TEST(ended.exit == 3);
    }
}

BOOST_AUTO_TEST_CASE(every_engine_and_thread_count_prints_the_same) {
    std::ostringstream text;
    gavotte::write_dlx(text, queens(10));
    const std::string expected = solve({"--all", "--engine=links", "--threads=1"}, text.str()).out;
    BOOST_TEST(lines_of(expected).size() == 724U * 11);
    for (const char* engine : {"auto", "cells", "bits"})
        BOOST_CHECK(solve({"--all", "--engine", engine, "--threads=3"}, text.str()).out ==
                    expected);
}

BOOST_AUTO_TEST_SUITE_END()

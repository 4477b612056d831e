#include <gavotte/dlx.hpp>
#include <gavotte/long_search.hpp>
#include <gavotte/version.hpp>
#include <kit/test.hpp>

#include <fstream>

#include "problems.hpp"

using namespace gavotte;
using test::contains;
using test::message_of;
using test::queens;

namespace {

/// The example that opens TAOCP 7.2.2.1.
Problem knuths_example() {
    Problem problem;
    for (const char name : std::string_view("abcdefg")) problem.add_item({&name, 1});
    for (const std::string_view names : {"ce", "adg", "bcf", "adf", "bg", "deg"}) {
        std::vector<Item> items;
        for (const char name : names) items.push_back(*problem.find_item({&name, 1}));
        problem.add_option(items);
    }
    return problem;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(basics)

BOOST_AUTO_TEST_CASE(knuths_example_has_one_solution) {
    Search search = solutions(knuths_example());
    BOOST_CHECK((search.next() == Solution{{Option{0}, Option{3}, Option{4}}}));
    BOOST_CHECK(!search.next());
    BOOST_CHECK(search.outcome() == Outcome::exhausted);
}

BOOST_AUTO_TEST_CASE(eight_queens_have_92_solutions) {
    const Total total = count(queens(8));
    BOOST_TEST(total.solutions == 92);
    BOOST_TEST(total.complete);
}

BOOST_AUTO_TEST_CASE(three_queens_certainly_have_no_solution) {
    const Result result = solve(queens(3));
    BOOST_TEST(!result.solution);
    BOOST_TEST(result.complete);
}

BOOST_AUTO_TEST_CASE(four_of_the_92_have_a_queen_in_a_given_corner) {
    const Option corner{0};
    BOOST_TEST(count(queens(8), {.assumptions = {.taken = {corner}}}).solutions == 4);
    BOOST_TEST(count(queens(8), {.assumptions = {.banned = {corner}}}).solutions == 88);
    const Result result = solve(queens(8), {.assumptions = {.taken = {corner}}});
    BOOST_CHECK(result.solution.value().options.front() == corner);
}

BOOST_AUTO_TEST_CASE(assumptions_that_clash_leave_no_solution) {
    const Option corner{0}, beside{1};
    BOOST_TEST(count(queens(8), {.assumptions = {.taken = {corner, beside}}}).solutions == 0);
    BOOST_TEST(count(queens(8), {.assumptions = {{corner}, {corner}}}).solutions == 0);
}

BOOST_AUTO_TEST_CASE(a_count_that_reaches_its_limit_is_not_complete) {
    const Total total = count(queens(8), {.limit = 10});
    BOOST_TEST(total.solutions == 10);
    BOOST_TEST(!total.complete);
    BOOST_CHECK(total.outcome == Outcome::limit_reached);
    BOOST_TEST(count(queens(8), {.limit = 93}).complete);
}

BOOST_AUTO_TEST_CASE(a_stopped_search_does_not_claim_there_is_no_solution) {
    std::stop_source source;
    source.request_stop();
    const Result result = solve(queens(8), {.stop = source.get_token()});
    BOOST_TEST(!result.solution);
    BOOST_TEST(!result.complete);
}

BOOST_AUTO_TEST_CASE(a_time_limit_ends_a_count_that_would_take_years) {
    const Total total = count(queens(30), {.time_limit = std::chrono::milliseconds(5)});
    BOOST_CHECK(total.outcome == Outcome::stopped);
}

BOOST_AUTO_TEST_CASE(misuse_is_named_and_leaves_the_problem_as_it_was) {
    Problem problem = knuths_example();
    const Settings foreign{.assumptions = {.taken = {Option{6}}}};
    BOOST_TEST(contains(message_of([&] { problem.add_item("a"); }), "'a'"));
    BOOST_TEST(contains(message_of([&] { problem.add_option({Item{1}, Item{1}}); }), "'b' twice"));
    BOOST_TEST(contains(message_of([&] { problem.add_option({Item{7}}); }), "item 7"));
    BOOST_TEST(contains(message_of([&] { solve(problem, foreign); }), "option 6"));
    BOOST_TEST(contains(message_of([&] { problem.add_item("h", {3, 2}); }), "'h'"));
    BOOST_TEST(contains(message_of([&] { problem.add_item("h", {-1, 2}); }), "'h'"));
    BOOST_TEST(contains(message_of([&] { problem.add_option({Item{2}.coloured("red")}); }), "'c'"));
    BOOST_TEST(problem.item_count() == 7U);
    BOOST_TEST(problem.option_count() == 6U);
}

BOOST_AUTO_TEST_CASE(items_and_options_are_ranges) {
    const Problem problem = knuths_example();
    static_assert(std::ranges::random_access_range<decltype(problem.items())> &&
                  std::ranges::view<decltype(problem.items())>);
    std::string names;
    for (const Item item : problem.items()) names += problem.name(item);
    BOOST_TEST(names == "abcdefg");
    const auto options = problem.options();
    BOOST_CHECK(std::vector(options.begin(), options.end()) ==
                (std::vector<Option>{{0}, {1}, {2}, {3}, {4}, {5}}));
    BOOST_TEST(options.size() == 6U);
    BOOST_CHECK(Problem().items().empty() && options[4] == Option{4});
    const auto length = [&](Option option) { return problem.entries(option).size(); };
    BOOST_CHECK(*std::ranges::max_element(problem.options(), {}, length) == Option{1});
    BOOST_CHECK(*std::ranges::lower_bound(problem.options(), Option{3}) == Option{3});
    BOOST_CHECK(*std::make_reverse_iterator(options.end()) == Option{5});
}

BOOST_AUTO_TEST_CASE(every_result_has_an_outcome) {
    using enum Outcome;
    const Settings no_time{.time_limit = std::chrono::seconds(0)};
    BOOST_CHECK(solve(queens(4)).outcome() == limit_reached);
    BOOST_CHECK(solve(queens(3)).outcome() == exhausted);
    BOOST_CHECK(solve(queens(4), no_time).outcome() == stopped);
    BOOST_CHECK(cheapest(queens(4)).outcome() == exhausted);
    BOOST_CHECK(cheapest(queens(4), no_time).outcome() == stopped);
    BOOST_CHECK(estimate(queens(4)).outcome() == exhausted);
    BOOST_CHECK(estimate(queens(4), no_time).outcome() == stopped);
}

BOOST_AUTO_TEST_CASE(the_library_has_the_version_of_its_headers_and_its_package) {
    BOOST_TEST(version() == GAVOTTE_PACKAGE_VERSION);
    BOOST_TEST(version().starts_with(std::to_string(GAVOTTE_VERSION_MAJOR) + '.' +
                                     std::to_string(GAVOTTE_VERSION_MINOR)));
}

BOOST_AUTO_TEST_CASE(a_search_keeps_the_problem_as_it_was) {
    Problem problem = knuths_example();
    Search search = solutions(problem);
    problem.add_item("h");
    BOOST_CHECK(search.next());
    BOOST_CHECK(uncoverable_item(problem) == problem.find_item("h"));
    BOOST_CHECK(!uncoverable_item(knuths_example()));
}

BOOST_AUTO_TEST_CASE(leaving_a_loop_loses_no_solution) {
    Search search = solutions(queens(6));
    auto second = ++search.begin();
    BOOST_CHECK(second != search.end());
    ++second;
    BOOST_TEST(std::ranges::distance(search) == 2);
}

// Release 1.0.0 drew these.
BOOST_AUTO_TEST_CASE(a_seed_draws_the_same_samples_on_every_system) {
    std::ifstream file(test::source_path("tests/samples/stored/queens-11.dlx"));
    Memo memo(read_dlx(file), {.seed = 9});
    for (const std::vector<Option>& expected : std::vector<std::vector<Option>>{
             {{4}, {11}, {29}, {42}, {46}, {60}, {74}, {78}, {91}, {109}, {116}},
             {{5}, {21}, {22}, {40}, {47}, {63}, {68}, {86}, {89}, {105}, {114}}})
        BOOST_CHECK(memo.sample().value().options == expected);
}

BOOST_AUTO_TEST_CASE(verify_names_what_is_wrong) {
    const auto fault = [](std::vector<Option> options) {
        return verify(knuths_example(), {std::move(options)}).fault;
    };
    BOOST_TEST(fault({{4}, {0}, {3}}) == "");
    BOOST_TEST(fault({{0}, {3}}) == "the item 'b' is in 0 options, but needs 1");
    BOOST_TEST(fault({{1}, {3}}) == "option 3 uses the item 'a' once too often");
    BOOST_TEST(fault({{0}, {0}}) == "option 0 is chosen twice");
    BOOST_TEST(fault({{6}}) == "option 6 is not in this problem");
}

BOOST_AUTO_TEST_SUITE_END()

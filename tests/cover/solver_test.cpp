#include <gavotte/solver.hpp>
#include <kit/test.hpp>

#include <set>

#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;

namespace {

/// By brute force, whether some options obey a reason's items and assumptions.
bool has_solution(const Problem& problem, const Reason& reason) {
    Problem part;
    std::vector<std::optional<Item>> kept(problem.item_count());
    for (const Item item : reason.items)
        kept[item.index] = problem.is_primary(item)
                               ? part.add_item(problem.name(item), problem.multiplicity(item))
                               : part.add_secondary_item(problem.name(item));
    const Item choosable = part.add_item("any number", Multiplicity::at_least(0));
    for (const Option option : problem.options()) {
        std::vector<Entry> entries;
        bool has_primary = false;
        for (const auto& [item, colour] : problem.entries(option)) {
            has_primary |= problem.is_primary(item);
            if (kept[item.index]) entries.emplace_back(*kept[item.index], colour);
        }
        if (has_primary) entries.emplace_back(choosable);
        part.add_option(entries);
    }
    return !every_subset(part, reason.assumptions).empty();
}

/// Each part of the list is needed.
template <class Part>
void check_needed(const Problem& problem, const Reason& reason, std::vector<Part>& list) {
    const std::vector<Part> whole = list;
    for (const Part part : whole) {
        std::erase(list, part);
        BOOST_TEST(has_solution(problem, reason));
        list = whole;
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reused_solver)

BOOST_AUTO_TEST_CASE(answers_each_question_as_a_fresh_search_does) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {4, 2, 10, 3});
        Settings settings{.engine = engines[seed / 8 % 4], .branch = branch_rules[seed / 32 % 4]};
        if (seed % 3 == 0) settings.assumptions = random_assumptions(seed, problem);
        Solver solver(problem, settings);
        for (unsigned question = 1; question <= 8; ++question) {
            const Subproblem more = random_assumptions(1000 * question + seed, problem);
            Settings both = settings;
            std::ranges::copy(more.taken, std::back_inserter(both.assumptions.taken));
            std::ranges::copy(more.banned, std::back_inserter(both.assumptions.banned));
            const std::vector<Solution> expected = list(problem, both).solutions;
            BOOST_CHECK(sorted(expected) == every_subset(problem, both.assumptions));

            BOOST_CHECK(solver.solve(more).solution == solve(problem, both).solution);
            BOOST_CHECK(solver.list(more).solutions == expected);
            BOOST_TEST(solver.count(more).solutions == expected.size());
            const Total two = solver.count(more, 2);
            BOOST_TEST(two.solutions == std::min<std::size_t>(expected.size(), 2));
            BOOST_TEST(two.complete == (expected.size() < 2));
        }
    }
}

BOOST_AUTO_TEST_CASE(hands_a_hard_question_to_other_methods_and_goes_on) {
    int answers = 0;
    Solver solver(trap(2, 3), {.branch = Branch::first, .on_method = [&](MethodReport report) {
                                   answers += report.has_answered;
                               }});
    BOOST_TEST(solver.count({.banned = {{2}}}).solutions == 5);
    BOOST_TEST(answers == 0);
    BOOST_TEST(solver.list({.banned = {{0}}}).solutions.size() == 4U);
    BOOST_TEST(answers > 0);
    BOOST_CHECK(solver.solve({.taken = {{4}}}).solution == Solution{{{4}}});
}

BOOST_AUTO_TEST_CASE(gives_each_question_its_time_and_survives_misuse) {
    Solver solver(queens(30), {.time_limit = std::chrono::milliseconds(50)});
    BOOST_CHECK(solver.count().outcome == Outcome::stopped);
    BOOST_CHECK_THROW(solver.solve({.taken = {{900}}}), std::invalid_argument);
    BOOST_CHECK(solver.solve({.taken = {{0}, {1}}}).outcome() == Outcome::exhausted);
    BOOST_CHECK_THROW(Solver(queens(4), {.checkpoint = {"file"}}), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(goes_on_after_a_filter_has_thrown) {
    int calls = 0;
    const auto fail_once = [&](const Solution&) {
        return ++calls != 50 ? true : throw std::range_error("");
    };
    Solver solver(queens(8), {.filter = fail_once});
    BOOST_CHECK_THROW(solver.count(), std::range_error);
    BOOST_TEST(solver.count().solutions == 92);
}

BOOST_AUTO_TEST_CASE(possible_options_are_those_of_the_solutions) {
    for (unsigned seed = 0; seed < 400; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {4, 2, 10, 3});
        const Subproblem assumptions =
            seed % 3 == 0 ? random_assumptions(seed, problem) : Subproblem();
        const std::vector<Solution> all = every_subset(problem, assumptions);
        std::set<Option> expected;
        for (const Solution& solution : all) expected.insert(solution.begin(), solution.end());
        const Possibilities found = possible(problem, {.assumptions = assumptions});
        BOOST_CHECK(std::ranges::equal(found.options, expected));
        BOOST_TEST((found.complete && found.has_solution == !all.empty()));
    }
}

BOOST_AUTO_TEST_CASE(possible_options_are_found_among_countless_solutions) {
    // With a queen in the corner, every cell that she does not attack can hold one.
    const Possibilities found = possible(queens(24), {.assumptions = {.taken = {{0}}}});
    BOOST_TEST(found.options.size() == 24U * 24 - 3 * 23);
    BOOST_TEST(!possible(queens(24), {.time_limit = std::chrono::seconds(0)}).complete);
}

BOOST_AUTO_TEST_CASE(a_reason_has_no_solution_and_nothing_to_spare) {
    int reasons = 0, with_assumptions = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {5, 2, 9, 4});
        const Settings settings{.assumptions = seed % 3 != 0 ? random_assumptions(seed, problem)
                                                             : Subproblem()};
        Diagnosis diagnosis = why(problem, settings);
        BOOST_TEST(diagnosis.complete);
        BOOST_CHECK(diagnosis.solution == solve(problem, settings).solution);
        BOOST_REQUIRE(diagnosis.reason.has_value() != diagnosis.solution.has_value());
        if (!diagnosis.reason) continue;

        Reason& reason = *diagnosis.reason;
        BOOST_TEST(!has_solution(problem, reason));
        check_needed(problem, reason, reason.items);
        check_needed(problem, reason, reason.assumptions.taken);
        check_needed(problem, reason, reason.assumptions.banned);
        ++reasons;
        with_assumptions += reason.assumptions.taken.size() + reason.assumptions.banned.size() > 0;
    }
    BOOST_TEST(with_assumptions > 30);
    BOOST_TEST(reasons - with_assumptions > 30);
}

BOOST_AUTO_TEST_CASE(the_reason_for_a_trap_is_its_three_items) {
    BOOST_CHECK(why(trap()).reason.value().items == (std::vector<Item>{{61}, {62}, {63}}));
    const Diagnosis stopped = why(trap(), {.time_limit = std::chrono::seconds(0)});
    BOOST_TEST((!stopped.reason && stopped.outcome() == Outcome::stopped));
}

BOOST_AUTO_TEST_SUITE_END()

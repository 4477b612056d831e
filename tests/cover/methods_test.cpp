// Each method by itself, in the shortest turns.
#include <kit/test.hpp>

#include "methods/lookahead.hpp"
#include "methods/memo/memo_method.hpp"
#include "methods/reduce/product.hpp"
#include "methods/restarts.hpp"
#include "methods/tree_method.hpp"
#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace gavotte::detail;
using namespace test;

namespace {

/// All that a method gives until it ends or gives up.
TurnResult run_to_end(Method&& method) {
    TurnResult all;
    while (!all.is_last && !all.has_given_up) {
        TurnResult turn;
        method.take_turn(1, turn);
        std::ranges::move(turn.solutions, std::back_inserter(all.solutions));
        if (turn.total) BOOST_TEST(*turn.total >= std::exchange(all.total, turn.total).value_or(0));
        all.is_last = turn.is_last;
        all.has_given_up = turn.has_given_up;
    }
    return all;
}

/// Calls `check` with problems of every kind, their settings, and their solutions in sorted order.
/// The small ones are solved by brute force, and the others by `links`.
void for_random_problems(const auto& check) {
    for (unsigned seed = 0; seed < 640; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const bool is_small = seed < 512;
        const Problem problem =
            random_problem(seed, is_small ? ProblemSize{4, 2, 10, 3} : ProblemSize{12, 5, 36, 5});
        Settings settings{.engine = Engine::links};
        if (seed / 16 % 2 == 1) settings.assumptions = random_assumptions(seed, problem);
        check(Matrix::of(problem), settings,
              is_small ? every_subset(problem, settings.assumptions)
                       : sorted(list(problem, settings).solutions));
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(methods)

BOOST_AUTO_TEST_CASE(restarts_find_true_solutions_or_prove_that_there_is_none) {
    for_random_problems([](const Matrix& matrix, const Settings& settings, const auto& expected) {
        const TurnResult all = run_to_end(Restarts(matrix, settings.assumptions, 1));
        BOOST_TEST(all.is_last == expected.empty());
        BOOST_TEST(all.solutions.empty() == expected.empty());
        for (const Solution& solution : all.solutions)
            BOOST_TEST(std::ranges::count(expected, solution) == 1);
    });
}

BOOST_AUTO_TEST_CASE(restarts_prove_it_when_that_takes_many_runs) {
    Problem pigeons;
    for (int hole = 0; hole < 7; ++hole) pigeons.add_secondary_item(std::to_string(hole));
    for (char name = 'a'; name <= 'h'; ++name) {
        const Item pigeon = pigeons.add_item({&name, 1});
        for (std::uint32_t hole = 0; hole < 7; ++hole) pigeons.add_option({pigeon, Item{hole}});
    }
    const TurnResult all = run_to_end(Restarts(Matrix::of(pigeons), {}, 0));
    BOOST_TEST((all.is_last && all.solutions.empty()));
}

BOOST_AUTO_TEST_CASE(lookahead_finds_every_solution_once) {
    for_random_problems([](const Matrix& matrix, const Settings& settings, const auto& expected) {
        BOOST_CHECK(sorted(run_to_end(Lookahead(matrix, settings.assumptions)).solutions) ==
                    expected);
    });
}

BOOST_AUTO_TEST_CASE(the_memo_counts_and_lists_with_a_pause_at_every_node) {
    for_random_problems([](const Matrix& matrix, const Settings& settings, const auto& expected) {
        const Stopper never;
        BOOST_CHECK(run_to_end(MemoMethod(matrix, settings.assumptions, 16, false, never)).total ==
                    expected.size());
        BOOST_CHECK(sorted(run_to_end(MemoMethod(matrix, settings.assumptions, 16, true, never))
                               .solutions) == expected);
    });
}

BOOST_AUTO_TEST_CASE(the_memo_gives_up_where_everything_meets_everything) {
    const Problem problem = queens(20);
    BOOST_TEST(run_to_end(MemoMethod(Matrix::of(problem), {}, 1, false, {})).has_given_up);
}

BOOST_AUTO_TEST_CASE(a_product_of_reduced_parts_is_the_count) {
    const Settings plain;
    int parts = 0, products = 0;
    const auto make_counter = [&](const Problem& part) {
        ++parts;
        return std::make_unique<TreeMethod>(Matrix::of(part), plain, Goal::count);
    };
    for_random_problems([&](const Matrix& matrix, const Settings& settings, const auto& expected) {
        parts = 0;
        const TurnResult all = run_to_end(Product(matrix, settings.assumptions, make_counter));
        BOOST_CHECK(all.has_given_up || all.total == expected.size());
        products += parts > 1 ? 1 : 0;
    });
    BOOST_TEST(products > 20);
}

BOOST_AUTO_TEST_SUITE_END()

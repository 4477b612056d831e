#include <gavotte/long_search.hpp>
#include <kit/test.hpp>

#include <map>

#include "methods/tree_method.hpp"
#include "oracle.hpp"
#include "problems.hpp"
#include "search/lineup.hpp"

using namespace gavotte;
using namespace test;
using detail::Wanted;

namespace {

/// A tree that claims far more effort than it takes, so that the others get turns on small
/// problems.
class SlowTree : public detail::TreeMethod {
public:
    SlowTree(const Problem& problem, const Settings& settings, Wanted wanted, unsigned factor)
        : TreeMethod(detail::Matrix::of(problem), settings,
                     wanted == Wanted::count ? detail::Goal::count : detail::Goal::all),
          factor_(factor) {}

    void take_turn(detail::Effort budget, detail::TurnResult& turn) override {
        TreeMethod::take_turn(budget, turn);
        if (budget > 0) turn.effort = (turn.effort + 1) * factor_;
    }

private:
    unsigned factor_;
};

struct Played {
    std::vector<Solution> solutions;
    Count total;
    std::string answered_by = "tree";
    /// Whether the tree had given some solutions before another method gave more.
    bool is_shared = false;
};

/// Runs a portfolio to its end in the shortest turns: with all its entrants, or with just one.
Played play(const Problem& problem, Settings settings, Wanted wanted, unsigned factor,
            std::string_view only) {
    Played played;
    settings.on_method = [&](const MethodReport& report) {
        if (!report.has_answered) return;
        played.answered_by = report.method;
        played.is_shared |= !played.solutions.empty();
    };
    const Stopper never;
    const detail::Matrix& matrix = detail::Matrix::of(problem);
    detail::Lineup lineup = lineup_for(wanted, matrix, settings, never);
    lineup.shortest_turn = lineup.longest_turn = 1;
    std::erase_if(lineup.entrants,
                  [&](auto& entrant) { return !only.empty() && entrant.name != only; });
    for (detail::Entrant& entrant : lineup.entrants) entrant.start_up = 0;

    detail::Portfolio portfolio(matrix, settings, wanted,
                                std::make_unique<SlowTree>(problem, settings, wanted, factor),
                                lineup);
    Count counted;
    for (detail::TurnResult turn; !turn.is_last;) {
        turn.clear();
        portfolio.take_turn(detail::Method::no_budget, turn);
        std::ranges::copy(turn.solutions, std::back_inserter(played.solutions));
        counted += turn.progress.solutions;
        played.total = std::max({played.total, counted, turn.total.value_or(0)});
    }
    return played;
}

/// Checks the answers to one kind of question on random problems, and that each of these methods
/// has often given them.
void check_hand_overs(Wanted wanted, std::vector<std::string_view> methods) {
    if (!has_sat()) std::erase(methods, "sat");
    std::map<std::string, int> answers;
    int shared = 0;
    for (unsigned seed = 0; seed < 640; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {4, 2, 10, 3});
        Settings settings{.branch = branch_rules[seed / 16 % 4]};
        if (seed % 3 == 0) settings.assumptions = random_assumptions(seed, problem);
        std::vector<Solution> expected = every_subset(problem, settings.assumptions);
        if (seed % 5 == 0) {
            settings.filter = [](const Solution& solution) {
                return solution.options.size() % 2 == 0;
            };
            std::erase_if(expected, std::not_fn(settings.filter));
        }
        const std::size_t which = seed / 7 % (methods.size() + 1);
        const Played played = play(problem, settings, wanted, 2U << seed % 11,
                                   which < methods.size() ? methods[which] : "");
        ++answers[played.answered_by];
        shared += played.is_shared ? 1 : 0;

        settings.engine = Engine::links;
        if (wanted == Wanted::count)
            BOOST_TEST(played.total == expected.size());
        else
            BOOST_CHECK(sorted(played.solutions) == expected);
        if (wanted == Wanted::solutions_in_order)
            BOOST_CHECK(played.solutions == list(problem, settings).solutions);
    }
    for (const std::string_view method : methods)
        BOOST_TEST(answers[std::string(method)] > 4, method);
    BOOST_TEST(answers["tree"] > 4);
    BOOST_TEST((wanted == Wanted::count || shared > 4));
}

/// Settings that note which method has answered.
struct Watched : Settings {
    explicit Watched(Settings settings = {}) : Settings(std::move(settings)) {
        on_method = [this](const MethodReport& report) {
            (report.has_answered ? answered_by : found_by) = report.method;
        };
    }

    std::string answered_by = "tree", found_by;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(portfolio)

BOOST_AUTO_TEST_CASE(hands_over_a_search_for_any_solutions) {
    check_hand_overs(Wanted::any_solutions, {"restarts", "sat", "lookahead", "memo"});
}

BOOST_AUTO_TEST_CASE(hands_over_a_list_and_keeps_the_trees_order) {
    check_hand_overs(Wanted::solutions_in_order, {"restarts", "sat", "lookahead", "memo"});
}

BOOST_AUTO_TEST_CASE(hands_over_a_count) {
    check_hand_overs(Wanted::count, {"memo", "sat", "lookahead", "reduction"});
}

BOOST_AUTO_TEST_CASE(shows_a_filter_each_solution_once_and_in_order) {
    for (const Wanted wanted : {Wanted::solutions_in_order, Wanted::count}) {
        std::vector<Solution> seen;
        const auto filter = [&](const Solution& solution) {
            return seen.push_back(solution), true;
        };
        play(queens(8), {.filter = filter}, wanted, 1000, "");
        BOOST_CHECK(seen == list(queens(8), {}).solutions);
    }
}

BOOST_AUTO_TEST_CASE(leaves_a_small_problem_to_the_tree) {
    const Watched watched;
    BOOST_TEST(count(queens(8), watched).solutions == 92);
    BOOST_TEST(watched.answered_by + watched.found_by == "tree");
}

BOOST_AUTO_TEST_CASE(answers_every_question_where_the_tree_is_trapped) {
    const std::vector<Solution> expected{{{{0}}}, {{{1}}}, {{{3}}}, {{{4}}}, {{{5}}}};
    for (const unsigned threads : {1, 2}) {
        Watched watched({.branch = Branch::first, .threads = threads});
        BOOST_CHECK(solve(trap(), watched).outcome() == Outcome::exhausted);
        BOOST_TEST(watched.answered_by != "tree");
        BOOST_CHECK(solve(trap(0, 3), watched).solution == Solution{{{1}}});
        BOOST_CHECK(list(trap(2, 3), watched).solutions == expected);
        const Total total = count(trap(2, 3), watched);
        BOOST_TEST((total.solutions == 5 && total.complete));
        watched.any = true;
        BOOST_CHECK(sorted(list(trap(2, 3), watched).solutions) == expected);
    }
}

BOOST_AUTO_TEST_CASE(stays_out_if_the_tree_or_an_engine_is_named) {
    for (Settings settings : {Settings{.method = MethodChoice::tree}, {.engine = Engine::cells}}) {
        std::stop_source enough;
        settings.branch = Branch::first;
        settings.stop = enough.get_token();
        settings.on_progress = [&](const Total& so_far) {
            if (so_far.nodes > 1'000'000) enough.request_stop();
        };
        const Total total = count(trap(2, 3), settings);
        BOOST_TEST((total.solutions == 2 && !total.complete));
    }
}

BOOST_AUTO_TEST_CASE(counts_beyond_64_bits_and_ends_exactly_at_a_limit) {
    for (const unsigned threads : {1, 2}) {
        Watched watched({.threads = threads});
        BOOST_TEST(count(dominoes(14), watched).solutions.to_string() ==
                   "112202208776036178000000");
        BOOST_TEST(watched.answered_by == "memo");
        watched.limit = 1'000'000'000'000'000;
        const Total total = count(dominoes(14), watched);
        BOOST_TEST((total.solutions == *watched.limit && total.outcome == Outcome::limit_reached));
    }
}

BOOST_AUTO_TEST_CASE(multiplies_the_counts_of_separate_parts) {
    const Problem part = queens(11);
    Problem whole;
    for (int copy = 0; copy < 3; ++copy) {
        const auto first = static_cast<std::uint32_t>(whole.item_count());
        for (const Item item : part.items()) {
            const std::string name = part.name(item) + std::string(copy, '\'');
            part.is_primary(item) ? whole.add_item(name) : whole.add_secondary_item(name);
        }
        for (const Option option : part.options()) {
            std::vector<Entry> entries = part.entries(option);
            for (Entry& entry : entries) entry.item.index += first;
            whole.add_option(entries);
        }
    }
    const Watched watched({.memory_mib = 0});
    BOOST_TEST(count(whole, watched).solutions == Count(2680) * 2680 * 2680);
    BOOST_TEST(watched.answered_by == "reduction");
}

BOOST_AUTO_TEST_CASE(gives_a_true_lower_bound_when_it_is_stopped) {
    const Count all = Count::from_string("1269984011256235834242602753102293934298576249856");
    std::stop_source enough;
    std::uint64_t walked = 0;
    const auto stop_soon = [&](const Total& so_far) {
        walked = *so_far.solutions.to_uint64();
        if (so_far.nodes > 1'000'000) enough.request_stop();
    };
    const Total total = count(dominoes(20), {.stop = enough.get_token(), .on_progress = stop_soon});
    BOOST_TEST(total.solutions > Count(walked) * 1000);
    BOOST_TEST((total.complete ? total.solutions == all : total.solutions <= all));
}

BOOST_AUTO_TEST_CASE(places_100_queens_if_any_way_will_do_and_says_so_otherwise) {
    const Problem problem = queens(103);
    const Watched any({.any = true});
    const Solution solution = solve(problem, any).solution.value();
    BOOST_TEST(verify(problem, solution).fault == "");
    BOOST_TEST(any.answered_by == "restarts");
    BOOST_CHECK(solve(problem, any).solution == solution);

    std::stop_source found;
    const auto stop = [&](const MethodReport& report) {
        BOOST_TEST((report.method == "restarts" && !report.has_answered));
        found.request_stop();
    };
    BOOST_CHECK(solve(problem, {.stop = found.get_token(), .on_method = stop}).outcome() ==
                Outcome::stopped);
}

BOOST_AUTO_TEST_CASE(gives_other_solutions_for_other_seeds) {
    std::vector<Solution> found;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        found.push_back(solve(queens(12), {.any = true, .seed = seed}).solution.value());
        BOOST_CHECK(solve(queens(12), {.any = true, .seed = seed}).solution == found.back());
        BOOST_CHECK(solve(queens(12), {.seed = seed}).solution == solve(queens(12)).solution);
    }
    found = sorted(found);
    BOOST_CHECK(found.end() - std::unique(found.begin(), found.end()) <= 1);
}

BOOST_AUTO_TEST_CASE(repeats_nothing_in_a_long_list_in_any_order) {
    for (const unsigned threads : {1, 2})
        BOOST_CHECK(
            sorted(list(queens(11), {.threads = threads, .any = true, .seed = 1}).solutions) ==
            sorted(list(queens(11), {}).solutions));
}

BOOST_AUTO_TEST_SUITE_END()

// A search whose guesses somebody else makes, and the recording that a page replays.
#include <cover/problems.hpp>
#include <kit/test.hpp>
#include <support/random.hpp>
#include <teach/recording.hpp>
#include <teach/trace.hpp>

#include <nlohmann/json.hpp>

#include <set>

using namespace gavotte;
using namespace test;

namespace {

/// Follows a search by its events.
struct Follower {
    void add(const Event& event) {
        using enum Event::Kind;
        trace += teach::trace_line(event);
        if (event.kind == try_option || event.kind == skip) moves.push_back(event);
        if (event.kind == undo) moves.pop_back();
        if (event.kind == hide) hidden.insert(event.option->index);
        if (event.kind == unhide) hidden.erase(event.option->index);
        if (event.kind != solution) return;
        Solution& found = solutions.emplace_back();
        for (const Event& move : moves)
            if (move.kind == try_option) found.options.push_back(*move.option);
        std::ranges::sort(found.options);
    }

    Settings settings() {
        return {.observer = [this](const Event& event) { add(event); }};
    }

    std::string trace;
    std::vector<Event> moves;
    std::set<std::uint32_t> hidden;
    std::vector<Solution> solutions;
};

Problem guessing_problem(unsigned seed) { return random_problem(seed, {4, 2, 12, 3}); }

/// Every pair of so many things is an option. An odd number has no solution.
Problem all_pairs_of(int things) {
    Problem problem;
    for (int a = 0; a < things; ++a) {
        const Item item = problem.add_item(std::to_string(a));
        for (std::uint32_t b = 0; b < item.index; ++b) problem.add_option({Item{b}, item});
    }
    return problem;
}

nlohmann::json recorded(const Problem& problem, const Settings& settings) {
    return nlohmann::json::parse(teach::record_search(problem, {"pairs"}, settings));
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_guide_who_agrees_with_the_rule_gets_the_usual_search) {
    for (unsigned seed = 0; seed < 64; ++seed) {
        const Problem problem = guessing_problem(seed);
        Follower usual, guided;
        count(problem, usual.settings());
        guided_search(problem, guided.settings(), [](std::uint64_t, Pick pick) { return pick; });
        BOOST_TEST((guided.trace == usual.trace), "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(any_guesses_find_every_solution_once) {
    int other_trees = 0;
    for (unsigned seed = 0; seed < 64; ++seed) {
        const Problem problem = guessing_problem(seed);
        Follower usual, guided;
        Random random(seed);
        const Guide guide = [&](std::uint64_t, Pick) {
            std::vector<Pick> picks;
            const auto is_unusable = [&](const Entry& entry) {
                return problem.multiplicity(entry.item).most == 0;
            };
            for (const Option option : problem.options()) {
                const std::vector<Entry> entries = problem.entries(option);
                if (guided.hidden.contains(option.index) ||
                    std::ranges::any_of(entries, is_unusable))
                    continue;
                for (const Entry& entry : entries)
                    if (problem.is_primary(entry.item)) picks.push_back({entry.item, option});
            }
            return picks[random.below(picks.size())];
        };
        count(problem, usual.settings());
        BOOST_TEST((guided_search(problem, guided.settings(), guide) == Outcome::exhausted));
        BOOST_TEST(std::ranges::is_permutation(guided.solutions, usual.solutions), "seed " << seed);
        other_trees += guided.trace == usual.trace ? 0 : 1;
    }
    BOOST_TEST(other_trees > 20);
}

BOOST_AUTO_TEST_CASE(a_guide_may_stop_the_search_but_not_pick_what_is_not_there) {
    const Problem problem = all_pairs_of(6);
    const auto search_with = [&](std::optional<Pick> second) {
        return guided_search(problem, {}, [&](std::uint64_t guesses, Pick usual) {
            return guesses == 1 ? second : usual;
        });
    };
    BOOST_TEST((search_with(std::nullopt) == Outcome::stopped));
    // The first guess pairs 0 with 1. Option 5 pairs 2 with 3.
    BOOST_TEST((search_with(Pick{Item{3}, Option{5}}) == Outcome::exhausted));
    for (const Pick wrong : {Pick{Item{2}, Option{1}}, {Item{4}, Option{5}}, {Item{9}, Option{99}}})
        BOOST_TEST(contains(message_of([&] { search_with(wrong); }), "guess 2 is not one"));
}

// Each way to pair off all but one of 13 things is a dead end, and there are 12 × 10 × ... × 2.
BOOST_AUTO_TEST_CASE(a_full_recording_omits_failed_guesses_but_counts_them) {
    const nlohmann::json lesson = recorded(all_pairs_of(13), {});
    const nlohmann::json& events = lesson["events"];
    std::uint64_t dead_ends = 0;
    for (std::size_t at = 0; at < events.size(); at += 5)
        dead_ends += events[at] == static_cast<int>(Event::Kind::dead_end) ? 1 : 0;
    BOOST_TEST(dead_ends < 46'080U);
    for (const nlohmann::json& omitted : lesson["omitted"])
        dead_ends += omitted["deadEnds"].get<std::uint64_t>();
    BOOST_TEST(dead_ends == 46'080U);
    BOOST_TEST(events.size() / 5 < teach::Recording::most_events + 1000);
    BOOST_TEST((lesson["ending"] == "exhausted" && lesson["cut"] == false));
}

BOOST_AUTO_TEST_CASE(a_recording_of_many_solutions_ends_at_one) {
    const nlohmann::json lesson = recorded(all_pairs_of(20), {});
    const nlohmann::json& events = lesson["events"];
    BOOST_TEST((events[events.size() - 5] == static_cast<int>(Event::Kind::solution)));
    BOOST_TEST((lesson["ending"] == "stopped" && lesson["cut"] == true));
}

// Random sequences of calls, sound and unsound, on problems and on searches that are under way.
#include <gavotte/long_search.hpp>
#include <kit/test.hpp>
#include <support/random.hpp>

#include <deque>

#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;

namespace {

class Caller {
public:
    explicit Caller(unsigned seed) : random_(seed) {}

    void call() {
        Problem& problem = problems_[below(problems_.size())];
        switch (below(10)) {
            case 0:
            case 1: return add_item(problem);
            case 2:
            case 3:
            case 4: return add_option(problem);
            case 5: return problems_.push_back(Problem(problem));
            case 6: return start_search(problem);
            case 7: return ask(problem);
            default: return pull();
        }
    }

    int pulled = 0, refused = 0;

private:
    std::uint32_t below(std::size_t bound) { return random_.below(bound); }

    /// It must throw just when it is unsound, and then change nothing.
    void change(const Problem& problem, bool is_sound, const std::function<void()>& action) {
        const std::size_t before = problem.item_count() + problem.option_count();
        BOOST_TEST((message_of(action) == "nothing was thrown") == is_sound);
        BOOST_TEST(problem.item_count() + problem.option_count() == before + (is_sound ? 1 : 0));
        refused += is_sound ? 0 : 1;
    }

    void add_item(Problem& problem) {
        const std::string name(1, "abc#"[below(4)]);
        const int least = static_cast<int>(below(3)), most = static_cast<int>(below(4));
        const bool is_new = !problem.find_item(name);
        if (below(3) == 0)
            change(problem, is_new, [&] { problem.add_secondary_item(name); });
        else
            change(problem, is_new && least <= most, [&] {
                problem.add_item(name, {least, most});
            });
    }

    void add_option(Problem& problem) {
        if (problem.option_count() == 8) return;
        const Cost cost = Cost{below(12)} - 1;
        std::vector<Entry> entries;
        bool is_sound = cost >= 0;
        for (std::uint32_t left = below(4); left > 0; --left) {
            const Item item{
                below(problem.item_count() + (problem.item_count() == 0 || below(8) == 0 ? 1 : 0))};
            const bool has_colour = below(5) == 0;
            is_sound &= item.index < problem.item_count() &&
                        !(has_colour && problem.is_primary(item)) &&
                        std::ranges::count(entries, item, &Entry::item) == 0;
            entries.push_back(has_colour ? item.coloured(below(2)) : item);
        }
        change(problem, is_sound, [&] { problem.add_option(entries, cost); });
    }

    Settings any_settings(const Problem& problem) {
        Settings settings{
            .engine = engines[below(4)], .branch = branch_rules[below(4)], .threads = 1 + below(2)};
        if (problem.option_count() > 0 && below(2) == 0)
            settings.assumptions = random_assumptions(below(99), problem);
        return settings;
    }

    /// Later changes to the problem must not reach it.
    void start_search(const Problem& problem) {
        const Settings settings = any_settings(problem);
        searches_.emplace_back(solutions(problem, settings),
                               every_subset(problem, settings.assumptions));
    }

    void pull() {
        if (searches_.empty()) return;
        auto& [search, left] = searches_[below(searches_.size())];
        Search moved = std::move(search);
        const std::optional<Solution> solution = moved.next();
        BOOST_TEST((solution ? std::erase(left, *solution) == 1
                             : left.empty() && moved.outcome() == Outcome::exhausted));
        search = std::move(moved);
        pulled += solution ? 1 : 0;
    }

    void ask(const Problem& problem) {
        const Settings settings = any_settings(problem);
        const std::vector<Solution> expected = every_subset(problem, settings.assumptions);
        BOOST_TEST(count(problem, settings).solutions == expected.size());
        BOOST_TEST(Memo(problem, {settings.assumptions}).count().solutions == expected.size());
        BOOST_TEST(estimate(problem, settings).solutions.value ==
                   static_cast<double>(expected.size()));
        BOOST_CHECK(cheapest(problem, settings).solutions ==
                    cheapest_of(problem, list(problem, settings).solutions, 1));
    }

    Random random_;
    std::deque<Problem> problems_{1};
    std::deque<std::pair<Search, std::vector<Solution>>> searches_;
};

}  // namespace

BOOST_AUTO_TEST_CASE(random_calls_keep_their_contracts) {
    int pulled = 0, refused = 0;
    for (unsigned seed = 0; seed < 100; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        Caller caller(seed);
        for (int i = 0; i < 80; ++i) caller.call();
        pulled += caller.pulled;
        refused += caller.refused;
    }
    BOOST_TEST(pulled > 100);
    BOOST_TEST(refused > 100);
}

BOOST_AUTO_TEST_CASE(after_a_filter_throws_the_search_is_stopped_and_never_exhausted) {
    for (const Engine engine : engines) {
        int calls = 0;
        const auto filter = [&](const Solution&) {
            return ++calls != 3 ? true : throw std::runtime_error("once");
        };
        Search search = solutions(queens(8), {.engine = engine, .filter = filter});
        BOOST_CHECK(search.next() && search.next());
        BOOST_CHECK_THROW(search.next(), std::runtime_error);
        BOOST_CHECK(!search.next() && search.outcome() == Outcome::stopped);
    }
}

BOOST_AUTO_TEST_CASE(many_forced_moves_at_the_root_leave_an_estimate_exact) {
    Problem problem = queens(6);
    for (int i = 0; i < 50'000; ++i)
        problem.add_option({problem.add_item("forced" + std::to_string(i))});
    const Estimate forecast = estimate(problem);
    BOOST_TEST(forecast.probes == 0U);
    BOOST_TEST(forecast.solutions.value == 4);
}

BOOST_AUTO_TEST_CASE(an_item_with_very_many_options_is_branched_on_in_the_order_of_links) {
    Problem problem;
    const Item many = problem.add_item("many", 3), other = problem.add_secondary_item("other");
    for (int i = 0; i < 90; ++i)
        i % 3 == 0 ? problem.add_option({many}) : problem.add_option({many, other});
    const Listing listing = list(problem, {.engine = Engine::cells});
    BOOST_TEST(listing.solutions.size() == 4060U + 435U * 60U);  // with none or one of the sixty
    BOOST_CHECK(listing == list(problem, {.engine = Engine::links}));
}

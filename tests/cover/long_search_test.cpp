#include <gavotte/long_search.hpp>
#include <kit/test.hpp>

#include <unistd.h>

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

#include "oracle.hpp"
#include "problems.hpp"

using namespace gavotte;
using namespace test;
using namespace std::chrono_literals;

namespace {

/// Problems of every kind, whose trees take some milliseconds.
std::vector<Problem> sizeable_problems() {
    std::vector<Problem> problems{queens(10)};
    for (unsigned seed = 0; problems.size() < 5; ++seed) {
        const Problem problem = random_problem(seed * 8 + 8 - problems.size(), {12, 5, 60, 5});
        const Total total = count(problem, {.limit = 20'000});
        if (total.complete && total.solutions > 3000) problems.push_back(problem);
    }
    return problems;
}

/// Runs a search in spells that start short, each with another engine and number of threads.
class Spells {
public:
    Spells() { std::filesystem::remove(path_); }
    ~Spells() { std::filesystem::remove(path_); }

    Settings next(std::optional<std::uint64_t> limit = {}) {
        ++spells_;
        return {.engine = engines[spells_ % engines.size()],
                .limit = limit,
                .threads = 1 + spells_ % 3,
                .time_limit = 100us * std::pow(1.6, spells_),
                .checkpoint = {path_}};
    }
    unsigned count() const { return spells_; }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("gavotte-test-" + std::to_string(getpid()));
    unsigned spells_ = 0;
};

Merged merged(const Problem& problem, Settings settings, Question question, std::uint32_t shards) {
    std::vector<ShardRecord> records;
    for (std::uint32_t number = shards; number >= 1; --number) {
        settings.engine = engines[number % engines.size()];
        records.push_back(
            {"record", search_shard(problem, settings, {question, {number, shards}}).record});
    }
    return merge(records);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(checkpoints)

BOOST_AUTO_TEST_CASE(a_deep_search_is_saved_as_a_route_and_resumed_exactly, SLOW) {
    // Leaving out two of 260 options takes a path of some 260 guesses.
    Problem problem;
    const Item most = problem.add_item("most", 258);
    for (int i = 0; i < 260; ++i) problem.add_option({most}, i * 7 % 11);

    // The first spell is stopped at a solution, and dawdles until that has been noticed.
    const auto interrupted = [&](const auto& search, std::string_view first_words) {
        std::stop_source source;
        const auto stop_here = [&](const Solution&) {
            source.request_stop();
            std::this_thread::sleep_for(2ms);
            return true;
        };
        Spells spells;
        const Checkpoint file = spells.next().checkpoint;
        auto result = search({.stop = source.get_token(), .filter = stop_here, .checkpoint = file});
        BOOST_TEST(read_file(file.path).starts_with(first_words));
        while (!result.complete) {
            Settings settings = spells.next();
            settings.filter = [](const Solution&) { return true; };
            result = search(settings);
        }
        return result;
    };
    const Total total =
        interrupted([&](const Settings& settings) { return count(problem, settings); },
                    "gavotte-checkpoint 2 ");
    BOOST_TEST(total.solutions == 33'670);
    BOOST_TEST(total.nodes == count(problem, {.method = MethodChoice::tree}).nodes);

    const auto rank = [&](Settings settings) {
        settings.limit = 200;
        return cheapest(problem, settings);
    };
    BOOST_CHECK(interrupted(rank, "gavotte-checkpoint 3 ").solutions == rank({}).solutions);
}

BOOST_AUTO_TEST_CASE(a_count_in_spells_has_the_same_solutions_and_nodes) {
    unsigned resumed = 0;
    for (const Problem& problem : sizeable_problems()) {
        Spells spells;
        Total total;
        while (!total.complete) total = count(problem, spells.next());
        resumed += spells.count() - 1;
        BOOST_TEST(total.solutions == count(problem).solutions);
        BOOST_TEST(total.nodes == count(problem).nodes);
        BOOST_TEST(count(problem, spells.next()).solutions == total.solutions);
    }
    BOOST_TEST(resumed > 0U);
}

BOOST_AUTO_TEST_CASE(a_list_in_spells_skips_and_repeats_nothing, SLOW) {
    for (const Problem& problem : sizeable_problems()) {
        Spells spells;
        std::vector<Solution> found;
        for (Outcome outcome = Outcome::stopped; outcome == Outcome::stopped;) {
            Search search = solutions(problem, spells.next());
            BOOST_TEST(search.found() == found.size());
            for (const Solution& solution : search) found.push_back(solution);
            outcome = search.outcome();
        }
        BOOST_CHECK(found == list(problem, {}).solutions);
    }
}

BOOST_AUTO_TEST_CASE(the_first_and_the_cheapest_are_found_in_spells_and_kept) {
    for (const Problem& problem : sizeable_problems()) {
        {
            Spells spells;
            while (!solve(problem, spells.next()).complete) continue;
            BOOST_CHECK(solve(problem, spells.next()).solution == solve(problem).solution);
        }
        Spells spells;
        while (!cheapest(problem, spells.next(9)).complete) continue;
        BOOST_CHECK(cheapest(problem, spells.next(9)).solutions ==
                    cheapest(problem, {.limit = 9}).solutions);
    }
}

BOOST_AUTO_TEST_CASE(a_file_is_tied_to_its_search) {
    Spells spells;
    count(queens(5), spells.next());
    BOOST_CHECK_THROW(count(queens(6), spells.next()), StoredDataError);
    BOOST_CHECK_THROW(count(queens(5), spells.next(3)), StoredDataError);
    BOOST_CHECK_THROW(solve(queens(5), spells.next()), StoredDataError);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(shards)

BOOST_AUTO_TEST_CASE(merged_shards_give_the_answers_of_the_whole) {
    std::vector<Problem> problems = sizeable_problems();
    problems.emplace_back();
    for (unsigned seed = 0; seed < 24; ++seed)
        problems.push_back(random_problem(seed, {4, 2, 10, 3}));
    for (std::uint32_t i = 0; i < problems.size(); ++i) {
        BOOST_TEST_INFO_SCOPE("problem " << i);
        const Problem& problem = problems[i];
        const std::uint32_t shards = 1 + (i + 1) % 4;
        const Total total = merged(problem, {}, Question::count, shards).total;
        BOOST_TEST(total.solutions == count(problem).solutions);
        BOOST_TEST(total.nodes == count(problem).nodes);
        const Merged first = merged(problem, {}, Question::first, shards);
        BOOST_CHECK((first.found.empty() ? std::nullopt : std::optional(first.found[0].solution)) ==
                    solve(problem).solution);
        std::vector<Ranked> ranking;
        for (const Merged::Found& found :
             merged(problem, {.limit = 5}, Question::cheapest, shards).found)
            ranking.push_back({found.solution, found.cost});
        BOOST_CHECK(ranking == cheapest(problem, {.limit = 5}).solutions);
    }
}

BOOST_AUTO_TEST_CASE(shards_are_nearly_equal) {
    const std::uint64_t nodes = count(queens(11)).nodes;
    for (std::uint32_t number = 1; number <= 8; ++number)
        BOOST_TEST(search_shard(queens(11), {}, {.shard = {number, 8}}).total.nodes < nodes / 7);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_remote_worker_with_two_requests_in_flight_is_sent_the_problem_once) {
    RemoteWorker worker;
    std::mutex mutex;
    int problems = 0, for_second_walk = 0;
    const auto call = [&](unsigned /*worker*/, const std::string& request) {
        const std::lock_guard lock(mutex);
        problems += request.find(" new=1") != std::string::npos ? 1 : 0;
        for_second_walk += request.find(" walk=1") != std::string::npos ? 1 : 0;
        return worker.serve(request);
    };
    BOOST_TEST(count(queens(12), {.engine = Engine::links, .crew = {1, call, 2}}).solutions ==
               14'200);
    BOOST_TEST(problems == 1);
    BOOST_TEST(for_second_walk > 0);
}

BOOST_AUTO_TEST_CASE(a_crew_gives_the_same_answers) {
    std::array<Helper, 2> helpers;
    std::atomic<int> calls = 0;
    Settings settings{.engine = Engine::links};
    settings.crew = {2, [&](unsigned helper, const std::string& request) {
                         return ++calls, helpers.at(helper).serve(request);
                     }};
    for (const Problem& problem : sizeable_problems()) {
        BOOST_CHECK(list(problem, settings) == list(problem, {}));
        BOOST_CHECK(cheapest(problem, settings).solutions == cheapest(problem).solutions);
    }
    // By symmetry, half the solutions have their first queen in the left half.
    settings.filter = [](const Solution& solution) { return solution.options[0].index < 6; };
    BOOST_TEST(count(queens(12), settings).solutions == 14'200 / 2);
    BOOST_TEST(calls > 0);
}

BOOST_AUTO_TEST_CASE(a_crew_shares_a_long_search_for_the_cheapest, SLOW) {
    Helper helper;
    int with_incumbent = 0;
    const auto serve = [&](unsigned /*helper*/, const std::string& request) {
        with_incumbent += contains(request, "incumbent=1") ? 1 : 0;
        return helper.serve(request);
    };
    const Problem problem = with_costs(queens(14), 1, 4);
    BOOST_CHECK(cheapest(problem, {.limit = 60, .crew = {1, serve}, .method = MethodChoice::tree})
                    .solutions == cheapest(problem, {.limit = 60}).solutions);
    BOOST_TEST(with_incumbent > 0);
}

BOOST_AUTO_TEST_CASE(an_estimate_brackets_the_truth_and_is_exact_for_a_small_tree, SLOW) {
    const Estimate guess = estimate(queens(14), {}, 1);
    BOOST_TEST((guess.solutions.low < 365'596 && 365'596 < guess.solutions.high));
    BOOST_TEST(guess.solutions.high < 2 * guess.solutions.low);
    BOOST_TEST(guess.probes > 100U);
    BOOST_CHECK(guess.outcome() == Outcome::limit_reached);
    const Estimate exact = estimate(queens(8));
    BOOST_TEST((exact.probes == 0 && exact.solutions.value == 92));
    BOOST_TEST(exact.nodes.value == static_cast<double>(count(queens(8)).nodes));
}

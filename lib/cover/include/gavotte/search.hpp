#pragma once

#include <gavotte/count.hpp>
#include <gavotte/events.hpp>

#include <chrono>
#include <filesystem>
#include <functional>
#include <iterator>
#include <stop_token>
#include <system_error>

namespace gavotte {

/// How the search is carried out. Every engine but `sat` finds the same solutions in the same
/// order.
enum class Engine {
    automatic,  ///< `cells` near the root, and `bits` once the rest is small
    links,      ///< Dancing Links
    cells,      ///< sparse sets, for big sparse problems
    bits,       ///< a bit matrix, for dense ones; throws std::length_error past 256 MiB
    sat,        ///< clause learning, on one thread. It throws std::invalid_argument in cheapest(),
                ///< and if the library is built without CaDiCaL.
};

/// Which item to branch on when no move is forced. It changes the order of the solutions and the
/// time taken, but never the solutions.
enum class Branch {
    fewest,    ///< the one with the fewest options left
    first,     ///< the one that was added first
    sharp,     ///< as `fewest`, but names that start with '#' come first
    nonsharp,  ///< as `fewest`, but those come last
};
using BranchingRule = Branch;

/// Which methods may answer. The answers are the same, unless Settings::any is set.
enum class MethodChoice {
    /// If the tree takes long, other methods get turns too. That needs Engine::automatic, and no
    /// observer, checkpoint or shard.
    automatic,
    /// Only the walk of the search tree.
    tree,
};

/// What a method has achieved, for Settings::on_method.
struct MethodReport {
    /// "tree", "restarts", "sat", "memo", "lookahead", "counting" or "reduction"; for cheapest()
    /// also "bounds"; for Sudoku also "lanes" and "masks". More may be added.
    std::string_view method{};
    /// True if it has given a solution or a count to the caller, or shown that there is no other.
    /// False if it has only found a solution, which Settings::any would have given out.
    bool has_answered = false;
};

/// The solutions that hold every `taken` option and no `banned` one.
struct Subproblem {
    std::vector<Option> taken{};
    std::vector<Option> banned{};
};

/// The chosen options, in rising order.
struct Solution {
    std::vector<Option> options{};

    auto begin() const { return options.begin(); }
    auto end() const { return options.end(); }
    friend bool operator==(const Solution&, const Solution&) = default;
};

/// How a search ended. Only after `exhausted` is it certain that no solution was missed.
enum class Outcome { exhausted, limit_reached, stopped };

/// What count() gives.
struct Total {
    Count solutions{};
    /// False if there may be more. The outcome then says why.
    bool complete = false;
    Outcome outcome = Outcome::stopped;
    std::uint64_t nodes = 0;
};

/// A file that a search keeps its progress in, and goes on from if it is there already. It is tied
/// to the problem, the call, the assumptions, the branching rule, the limit and `cost_below`; a
/// filter must stay the same too. The search throws StoredDataError if the file is damaged or of
/// another search, and std::system_error if it cannot be written; the file is then left as it was.
struct Checkpoint {
    std::filesystem::path path{};
    /// It is also saved when the search ends or is stopped.
    std::chrono::duration<double> every = std::chrono::seconds(30);
    /// The solutions given out so far will not come again, so this is the time to flush them. If it
    /// throws, nothing is saved.
    std::function<void()> before_saving{};
    /// Gives some text of the caller's own to save too, such as the length of its output.
    std::function<std::string()> bookmark{};
    /// Called first, if the search goes on from the file, with the bookmark that was saved, or "".
    std::function<void(std::string_view bookmark)> on_resume{};
    /// If set, a periodic save that fails after an earlier one has worked is told here, and tried
    /// again later. Failures in a row are told once.
    std::function<void(const std::system_error&)> on_failed_save{};
};

/// A checkpoint or a shard's result that cannot be used. what() names it, and says why.
class StoredDataError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Workers in other processes, beside the threads of this one.
struct Crew {
    unsigned size = 0;
    /// Carries a request to the RemoteWorker of this number, from 0, and returns its reply. It is
    /// called for several workers at once, each on a thread of its own.
    std::function<std::string(unsigned worker, const std::string& request)> call{};
    /// With 2, each worker's next request waits at its end while it serves one, so it is never idle
    /// for a round trip. `call` then runs twice at once for it, and it keeps two engines.
    unsigned requests_in_flight = 1;
};
using RemoteWorkers = Crew;

/// What cheapest() knows of the least cost. If the two are equal, that is it.
struct CostBounds {
    /// No solution costs less; in a shard, none of that shard.
    Cost lower_bound = 0;
    /// The cost of the cheapest solution so far.
    std::optional<Cost> best{};
};

/// How to search. Name the fields that you set: `{.limit = 2, .threads = 8}`.
struct Settings {
    Engine engine = Engine::automatic;
    Branch branch = Branch::fewest;
    /// Search only this part of the problem.
    Subproblem assumptions{};
    /// End after this many solutions. solve() always looks for one.
    std::optional<std::uint64_t> limit{};
    /// 0 means one for each usable core. They start only if the search lasts, and change no answer.
    unsigned threads = 1;
    /// Give up this long after the call, even while a Search lies idle; or when `stop` is
    /// requested.
    std::optional<std::chrono::duration<double>> time_limit{};
    std::stop_token stop{};
    /// Any solutions will do, in any order, which can be far quicker. On one thread, every run
    /// gives the same ones.
    bool any = false;
    /// If set, only what it accepts is a solution, for counts and limits too. The search's threads
    /// may call it at the same time, and for solutions that are never given out.
    std::function<bool(const Solution&)> filter{};
    /// If set, it is told all that the search does, which then runs on `links` and on the caller's
    /// thread, whatever `engine` and `threads` say. cheapest() takes none.
    Observer observer{};
    /// Called on the caller's thread, up to ten times a second, with the solutions and nodes so
    /// far.
    std::function<void(const Total&)> on_progress{};
    Checkpoint checkpoint{};
    Crew crew{};
    MethodChoice method = MethodChoice::automatic;
    /// With `any`, each seed tends to give other solutions.
    std::optional<std::uint64_t> seed{};
    /// The most that remembering subproblems may use.
    std::size_t memory_mib = 256;
    /// Called on the caller's thread, where several methods take turns. The last report that
    /// `has_answered` names the one that ended the search; if there is none, that was the tree.
    std::function<void(const MethodReport&)> on_method{};

    // These are for cheapest(). Other searches refuse the first two.

    /// A solution to start from, such as last week's plan. It changes no answer, but a stopped
    /// search gives none that is worse. Throws std::invalid_argument if it is no solution, or
    /// breaks the assumptions or the filter.
    std::optional<Solution> start_solution{};
    /// Only solutions that cost less than this count.
    std::optional<Cost> cost_below{};
    /// Called as `on_progress` is, and once more at the end.
    std::function<void(const CostBounds&)> on_bounds{};
};

/// A search under way, and a range of its solutions. It works only when asked for the next one,
/// and runs only a bounded way ahead.
class Search {
public:
    using Iterator = detail::LazyIterator<Search, Solution>;

    Search(Search&&) noexcept;
    Search& operator=(Search&&) noexcept;
    ~Search();

    /// The next solution, or nothing once the search has ended. If the filter or the observer
    /// throws, that is passed on, and the search has then ended as `stopped`.
    std::optional<Solution> next();
    /// Goes on where the last loop left off. After a `break`, the solution that it was at comes
    /// again.
    Iterator begin() { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

    /// `stopped` until the search has ended in another way.
    Outcome outcome() const;
    /// The solutions so far, with those before the checkpoint that it went on from.
    std::uint64_t found() const;
    /// The branches tried so far, not counting forced moves.
    std::uint64_t nodes() const;

private:
    struct State;
    explicit Search(std::unique_ptr<State> state);
    friend Iterator;
    friend Search solutions(const Problem& problem, const Settings& settings);

    std::unique_ptr<State> state_;
    std::optional<Solution> current_;  // that an iterator has looked at, but not passed
};

/// Every solution, lazily. The search keeps a copy of the problem as it is now.
Search solutions(const Problem& problem, const Settings& settings = {});

/// What solve() gives. Here and below, `nodes` are the branches tried, not counting forced moves.
struct Result {
    std::optional<Solution> solution{};
    /// False if the search was stopped before it knew whether there is a solution.
    bool complete = false;
    std::uint64_t nodes = 0;

    /// `limit_reached` if there is a solution, since no second was looked for.
    Outcome outcome() const {
        if (solution) return Outcome::limit_reached;
        return complete ? Outcome::exhausted : Outcome::stopped;
    }
};

/// The first solution.
Result solve(const Problem& problem, const Settings& settings = {});

/// The number of solutions.
Total count(const Problem& problem, const Settings& settings = {});

/// A solution, and the sum of its options' costs.
struct Ranked {
    Solution solution{};
    Cost cost = 0;
    friend bool operator==(const Ranked&, const Ranked&) = default;
};

/// What cheapest() gives.
struct Ranking {
    /// The cheapest first, and equals in the order of solutions().
    std::vector<Ranked> solutions{};
    /// False if the search was stopped. These are then only the cheapest that it met.
    bool complete = false;
    std::uint64_t nodes = 0;

    /// `exhausted` if there is certainly no cheaper solution, and otherwise `stopped`.
    Outcome outcome() const { return complete ? Outcome::exhausted : Outcome::stopped; }
};

/// The `settings.limit` cheapest solutions, or the one cheapest. Among equal costs the tree's order
/// decides, unless `settings.any` is set and there is no checkpoint. Throws std::overflow_error if
/// one of them costs more than a Cost can hold.
Ranking cheapest(const Problem& problem, const Settings& settings = {});

/// What cheapest_with_bound() gives.
struct BoundedRanking {
    Ranking ranking{};
    /// No solution costs less, even if the search was stopped. If it is certain that there is none,
    /// this is `cost_below`, or else the most that a Cost can hold.
    Cost lower_bound = 0;
};

/// The same as cheapest(), and how far from the best a stopped search can be.
BoundedRanking cheapest_with_bound(const Problem& problem, const Settings& settings = {});

/// What verify() gives. It is true if the solution is right.
struct Verification {
    /// What is wrong, in words that name the item or option; empty if nothing is.
    std::string fault{};
    explicit operator bool() const { return fault.empty(); }
};

/// Checks a solution with no search. Its options may be in any order.
Verification verify(const Problem& problem, const Solution& solution);

/// A primary item that is in fewer options than it needs: the plainest cause of "no solution".
std::optional<Item> uncoverable_item(const Problem& problem);

}  // namespace gavotte

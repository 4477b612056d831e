#pragma once

#include <gavotte/count.hpp>
#include <gavotte/problem.hpp>

#include <chrono>
#include <iterator>
#include <stop_token>

namespace gavotte {

/// How the search is carried out. Every engine finds the same solutions in the same order.
enum class Engine {
    automatic,  ///< the fastest for the problem
    links,      ///< Dancing Links
};

/// The solutions that hold every `taken` option and no `banned` one.
struct Subproblem {
    std::vector<Option> taken{};
    std::vector<Option> banned{};
};

struct Settings {
    Engine engine = Engine::automatic;
    /// Search only this part of the problem.
    Subproblem assumptions{};
    /// End after this many solutions.
    std::optional<std::uint64_t> limit{};
    /// Give up after this long, or when `stop` is requested.
    std::optional<std::chrono::duration<double>> time_limit{};
    std::stop_token stop{};
};

/// How a search ended. Only after `exhausted` are there certainly no more solutions.
enum class Outcome { exhausted, limit_reached, stopped };

/// The chosen options, in rising order.
struct Solution {
    std::vector<Option> options{};

    auto begin() const { return options.begin(); }
    auto end() const { return options.end(); }
    friend bool operator==(const Solution&, const Solution&) = default;
};

/// A search under way, and a range of its solutions. It works only when asked for the next one.
class Search {
public:
    class Iterator;

    Search(Search&&) noexcept;
    Search& operator=(Search&&) noexcept;
    ~Search();

    /// The next solution, or nothing once the search has ended.
    std::optional<Solution> next();
    /// Goes on from the first solution not yet given out.
    Iterator begin();
    static std::default_sentinel_t end() { return {}; }

    /// `stopped` until the search has ended in another way.
    Outcome outcome() const;
    /// The branches tried so far, not counting forced moves.
    std::uint64_t nodes() const;

private:
    struct State;
    explicit Search(std::unique_ptr<State> state);
    friend Search solutions(const Problem& problem, const Settings& settings);

    std::unique_ptr<State> state_;
};

class Search::Iterator {
public:
    using value_type = Solution;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(Search& search) : search_(&search), solution_(search.next()) {}

    const Solution& operator*() const { return *solution_; }
    const Solution* operator->() const { return &*solution_; }
    Iterator& operator++() { return *this = Iterator(*search_); }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return !solution_; }

private:
    Search* search_;
    std::optional<Solution> solution_;
};

/// Every solution, lazily. The search keeps a copy of the problem as it is now.
Search solutions(const Problem& problem, const Settings& settings = {});

struct Result {
    std::optional<Solution> solution{};
    /// False if the search was stopped before it knew whether there is a solution.
    bool complete = false;
    std::uint64_t nodes = 0;
};

/// The first solution.
Result solve(const Problem& problem, const Settings& settings = {});

struct Total {
    Count solutions{};
    /// False if there may be more: the search was stopped, or reached its limit.
    bool complete = false;
    Outcome outcome = Outcome::stopped;
    std::uint64_t nodes = 0;
};

/// The number of solutions.
Total count(const Problem& problem, const Settings& settings = {});

}  // namespace gavotte

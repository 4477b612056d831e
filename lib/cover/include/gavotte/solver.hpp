// Many questions of one problem, and two that are built on that: which options are possible, and
// why there is no solution.
#pragma once

#include <gavotte/search.hpp>

namespace gavotte {

/// What Solver::list() gives.
struct SolutionList {
    std::vector<Solution> solutions{};
    Outcome outcome = Outcome::stopped;
    std::uint64_t nodes = 0;
};

/// Answers questions about one problem under changing assumptions. It sets the problem up once, so
/// a question costs only the moves that it makes. Only one that takes far longer than the setting
/// up, or has a `seed` or Engine::sat, gets a search of its own. The answers are those of solve(),
/// count() and solutions(). One thread at a time may use it.
class Solver {
public:
    /// It keeps a copy of the problem as it is now. The settings hold for every question, and each
    /// has the whole `time_limit`. Throws std::invalid_argument if they have an observer or a
    /// checkpoint.
    explicit Solver(const Problem& problem, const Settings& settings = {});
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    /// The assumptions add to those of the settings, and a limit replaces theirs.
    Result solve(const Subproblem& assumptions = {});
    Total count(const Subproblem& assumptions = {}, std::optional<std::uint64_t> limit = {});
    SolutionList list(const Subproblem& assumptions = {}, std::optional<std::uint64_t> limit = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// What possible() gives.
struct Possibilities {
    /// The options that are in some solution, in rising order.
    std::vector<Option> options{};
    /// Whether it has found a solution, which may have no options.
    bool has_solution = false;
    /// False if it was stopped. More options may then be possible.
    bool complete = false;
    std::uint64_t nodes = 0;

    Outcome outcome() const { return complete ? Outcome::exhausted : Outcome::stopped; }
};

/// Finds the options that are in some solution, with no need to list all of those. It ignores
/// `limit`, and throws as a Solver does.
Possibilities possible(const Problem& problem, const Settings& settings = {});

struct WeightedItem {
    Item item{};
    std::int64_t weight = 1;
    friend bool operator==(WeightedItem, WeightedItem) = default;
};

/// A proof by counting that there is no solution, as for more pigeons than holes. Each use of an
/// item counts as its weight, and `demand > supply + surplus`.
struct CountingArgument {
    std::vector<WeightedItem> needed{}, scarce{};
    /// A solution uses the `needed` items at least so much,
    std::int64_t demand = 0;
    /// and the `scarce` items at most so much.
    std::int64_t supply = 0;
    /// Yet under the assumptions, no set of options uses the first more than the second by over so
    /// much. It is most often 0, and only taken options can make it negative.
    std::int64_t surplus = 0;
};

/// Some items and assumptions that leave no solution, even if every other item is struck out of the
/// problem and of its options. Each list is in rising order.
struct Reason {
    std::vector<Item> items{};
    Subproblem assumptions{};
    /// Why they do, if counting shows it and the demand is more than 1.
    std::optional<CountingArgument> argument{};
};

/// What why() gives. It has neither a solution nor a reason if it was stopped before it knew.
struct Diagnosis {
    /// What solve() would give.
    std::optional<Solution> solution{};
    std::optional<Reason> reason{};
    /// False if it was stopped. A reason is then still true, but may have parts that can be spared.
    bool complete = false;
    std::uint64_t nodes = 0;

    Outcome outcome() const {
        if (solution) return Outcome::limit_reached;
        return complete ? Outcome::exhausted : Outcome::stopped;
    }
};

/// A solution, or else a reason from which no item or assumption can be spared. There may be other
/// reasons, and smaller ones. It throws as a Solver does, and also if there is a filter.
Diagnosis why(const Problem& problem, const Settings& settings = {});

}  // namespace gavotte

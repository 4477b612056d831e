// For searches that take long: a forecast, counting without listing, shards, and other machines.
// Checkpoints are among the Settings.
#pragma once

#include <gavotte/search.hpp>

namespace gavotte {

/// An estimated value, and a range that usually holds the truth. Rare, huge subtrees can put the
/// truth above it. `high` is infinite if the probes say nothing about it.
struct Guess {
    double value = 0, low = 0, high = 0;
};
using EstimatedValue = Guess;

/// What estimate() gives: a forecast of count() with the same settings, but with no limit.
struct Estimate {
    Guess nodes{}, solutions{}, seconds{};
    /// 0 if the tree is so small that it was searched whole, and the counts are exact.
    std::uint64_t probes = 0;
    /// False if it was stopped before its first probe, and so knows nothing.
    bool complete = false;

    /// `exhausted` if the counts are exact, and `limit_reached` if they come from probes.
    Outcome outcome() const {
        if (!complete) return Outcome::stopped;
        return probes == 0 ? Outcome::exhausted : Outcome::limit_reached;
    }
};

/// Follows random paths down the tree, for about a second. A seed gives the same counts on one
/// machine, unless the time limit cuts it short.
Estimate estimate(const Problem& problem, const Settings& settings = {}, std::uint64_t seed = 0);

/// How a Memo works. The seed is for Memo::sample(); the fields that Settings has mean the same.
struct MemoSettings {
    Subproblem assumptions{};
    /// When this much is used up, it forgets some subproblems, and goes on more slowly.
    std::size_t memory_mib = 1024;
    std::uint64_t seed = 0;
    /// It runs from the construction of the Memo.
    std::optional<std::chrono::duration<double>> time_limit{};
    std::stop_token stop{};
};

/// Counts by remembering subproblems, and draws solutions from those counts. That is immensely
/// faster than a search where the problem is long and narrow, as tilings are, and slower where it
/// is not.
class Memo {
public:
    /// Throws std::length_error if the problem itself does not fit in the memory.
    explicit Memo(const Problem& problem, const MemoSettings& settings = {});
    Memo(Memo&&) noexcept;
    Memo& operator=(Memo&&) noexcept;
    ~Memo();

    /// It counts at the first call. `nodes` are the subproblems that it worked out.
    Total count();
    /// Any solution, each as likely as another; nothing if there is none, or it has been stopped.
    std::optional<Solution> sample();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// What a shard is to find out: what solve(), count() or cheapest() would.
enum class Question { first, count, cheapest };

/// One of `count` parts of a search, which run with no contact between them. `number` is from 1.
struct Shard {
    std::uint32_t number = 1, count = 1;
};
/// The greatest `count`.
constexpr std::uint32_t most_shards = 100'000;

/// What search_shard() is to do.
struct ShardSettings {
    Question question = Question::count;
    Shard shard{};
    /// What to keep of a solution besides its options, such as its text.
    std::function<std::string(const Solution&)> describe{};
    /// Anything else that all the shards must agree on. merge() gives it back.
    std::string label{};
};

/// What search_shard() gives.
struct ShardResult {
    /// One line of text for merge(), with its line end. Later versions will read it too.
    std::string record{};
    /// As in Merged, but of this shard alone.
    Total total{};
};

/// Answers the question for one shard. Throws std::invalid_argument if there is no such shard.
/// Which subtrees a shard gets depends only on the problem, the assumptions, the branching rule and
/// the number of shards.
ShardResult search_shard(const Problem& problem, const Settings& settings,
                         const ShardSettings& part);

/// A ShardResult::record as merge() takes it.
struct ShardRecord {
    /// What errors call it.
    std::string source{};
    std::string text{};
};

/// What merge() gives.
struct Merged {
    struct Found {
        Solution solution{};
        Cost cost = 0;
        std::string description{};
    };

    Question question = Question::count;
    std::string label{};
    /// For a count, what count() would give. Otherwise it counts `found`, and is complete unless
    /// the search was stopped.
    Total total{};
    /// The first solution, or the cheapest ones.
    std::vector<Found> found{};
};

/// The answer of the whole search. Throws StoredDataError at a record that is damaged, unfinished,
/// repeated or of another search, and if one is missing.
Merged merge(std::span<const ShardRecord> texts);

/// A worker in another process, at the far end of Settings::crew. Its requests tell it the problem.
class Helper {
public:
    Helper();
    Helper(Helper&&) noexcept;
    Helper& operator=(Helper&&) noexcept;
    ~Helper();

    /// Works for a moment, and returns the reply. Both ends must be the same version of the
    /// library.
    std::string serve(std::string_view request);

private:
    struct State;
    std::unique_ptr<State> state_;
};
using RemoteWorker = Helper;

}  // namespace gavotte

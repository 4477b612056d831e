#pragma once

#include "cache.hpp"
#include "tree/progress.hpp"

namespace gavotte::detail {

/// Counts the ways on from each state of a Plan, and keeps those counts in a Cache. There, a count
/// is a fixed number of words. That starts at one, and if a count overflows, everything starts
/// again with twice as many.
class Counter {
public:
    /// The stopper must outlive it. Throws std::length_error if the plan does not fit in the
    /// memory.
    Counter(const Matrix& matrix, const Subproblem& assumptions, std::size_t memory_mib,
            const Stopper& stopper);

    /// Counts on for about this much effort, and returns whether the count is complete.
    bool work(Effort budget);
    /// The solutions that it has met so far.
    Count total() const;
    /// Once the count is complete, the solution that has `rank` others before it in the plan's
    /// order. What has been forgotten is counted again, so it gives nothing if it is stopped.
    std::optional<Solution> solution_at(const Count& rank);

    /// The subproblems that it has worked out, and those that it has found in the cache.
    std::uint64_t nodes() const { return nodes_; }
    std::uint64_t hits() const { return hits_; }
    /// Whether the cache has had to forget.
    bool is_full() const { return cache_ && cache_->is_full(); }
    /// Fresh memory takes about a cycle for each byte.
    Effort effort() const { return (cycles_ + most_bytes_) / cycles_per_effort; }

private:
    enum class Halt { counted, overflowed, paused };
    struct Level {
        Index step, move, end;
    };

    void start_afresh();
    void start_at(Index step, const Word* state);
    Halt search_on(Effort budget);
    template <std::size_t Words>
    Halt search(std::uint64_t pause_at);
    Word* open(Index step, std::size_t words, std::size_t size);

    const Stopper& stopper_;
    std::size_t most_words_;
    Plan plan_;
    std::optional<Cache> cache_;
    std::vector<Word> one_;  // the number 1, in as many words as a count has
    Count total_;            // at the end, or at the last overflow
    bool is_complete_ = false;

    // The search that is under way. Each level of its stack has a row of words: a state, and then
    // the count so far, as the cache takes them. The row above them is the state of the next node.
    std::vector<Level> levels_;
    std::vector<Word> rows_;
    Index next_step_ = none;
    std::vector<Word> result_;

    std::uint64_t nodes_ = 0, hits_ = 0, cycles_ = 0;
    std::size_t most_bytes_ = 0;  // that the cache has had
};

}  // namespace gavotte::detail

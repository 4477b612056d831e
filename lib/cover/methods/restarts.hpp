#pragma once

#include <support/random.hpp>

#include <set>

#include "method.hpp"
#include "trail.hpp"

namespace gavotte::detail {

/// Many short searches, where one long search would spend all its time below an early mistake.
///
/// Each *run* branches on the fewest options, breaks ties at random, and ends after a number of
/// dead ends. The items that were still open at its deepest node then gain weight, and later runs
/// first try the options that cover heavy items. So awkward pieces go in early, and easy ones are
/// kept for the end.
///
/// It may give a solution twice, and gives up if that keeps happening. It can show that there is
/// none, but never that it has found all.
class Restarts : public Method {
public:
    /// The matrix must outlive it.
    Restarts(const Matrix& matrix, const Subproblem& assumptions, std::uint64_t seed);

    void take_turn(Effort budget, TurnResult& turn) override;
    void exclude(const Solution& solution) override { known_.insert(hash_of(solution)); }

private:
    static std::uint64_t hash_of(const Solution& solution);
    void note_solution(TurnResult& turn);
    void step(TurnResult& turn);
    Index choose_item();
    Index choose_option(Index item);
    void note_dead_end();
    void start_run();

    Trail trail_;
    Random random_;
    std::vector<float> weights_;    // by item
    std::vector<Index> open_;       // the items that need more, at the latest node
    std::vector<Index> left_over_;  // the same at this run's deepest dead end
    std::uint64_t runs_ = 0, dead_ends_left_ = 0;
    std::set<std::uint64_t> known_;  // the hashes of the solutions so far
    int repeats_ = 0;                // in a row
};

}  // namespace gavotte::detail

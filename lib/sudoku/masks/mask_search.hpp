#pragma once

#include "chooser.hpp"
#include "propagator.hpp"

namespace gavotte::sudoku {

/// A depth-first search on masks of candidates. Once a guess is refuted, its opposite holds.
class MaskSearch {
public:
    enum class Step { goes_on, solved, exhausted };

    /// A seed varies the digits that are tried first.
    MaskSearch(std::shared_ptr<const Network> network, const Grid& puzzle,
               std::optional<std::uint64_t> seed);

    /// Makes a guess, or takes one back.
    Step step();
    /// Just after `solved`, writes the digits into a grid of the puzzle's side.
    void write_solution(Grid& grid);

    std::uint64_t nodes() const { return nodes_; }
    /// Roughly in microseconds, but reckoned the same way on every run.
    std::uint64_t effort() const { return propagator_.nanoseconds() / 1000; }

private:
    Mask* state() { return &states_[guesses_.size() * network_->state_size]; }
    void suppose(const Guess& guess, bool is_true);

    std::shared_ptr<const Network> network_;
    Propagator propagator_;
    Chooser chooser_;
    std::vector<Guess> guesses_;
    std::vector<Mask> states_;  // before each of those, and now
    bool is_dead_end_ = false;
    std::uint64_t nodes_ = 0;
};

}  // namespace gavotte::sudoku

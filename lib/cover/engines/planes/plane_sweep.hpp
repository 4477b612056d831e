#pragma once

#include "pile.hpp"
#include "round.hpp"

namespace gavotte::detail {

/// Counts the nodes and solutions of a subtree, 256 nodes at a time, under Branch::fewest.
class PlaneSweep {
public:
    struct Result {
        std::uint64_t nodes = 0, solutions = 0;
        /// A step is one lane's part in a round.
        std::uint64_t steps = 0, rounds = 0;
        double cycles = 0;
        bool is_whole = false;
    };

    /// The matrix must have no multiplicities, and outlive it.
    explicit PlaneSweep(const Matrix& matrix) : packed_(matrix) {}

    /// The subtree's root has these live options, and no item that has none. It gives up after
    /// about `most_cycles`, or once it has found more than `most_solutions`.
    Result run(std::span<const Index> live_options, double most_cycles,
               std::uint64_t most_solutions);

    /// Roughly the cycles that a round takes on a matrix of this size.
    static double round_cycles(std::size_t options, std::size_t items, std::size_t entries);

private:
    PlaneMatrix packed_;
    Pile pile_;
    Block parents_, children_;
};

}  // namespace gavotte::detail

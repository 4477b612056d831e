#pragma once

#include "engines/planes/plane_sweep.hpp"
#include "path.hpp"

namespace gavotte::detail {

/// Settles subtrees of middling size for a walk, by counting them in planes. It goes by the last
/// few subtrees at the same depth: how big they were, and what they cost in planes and otherwise.
///
/// Planes cannot list solutions. So for a walk that lists, it settles only subtrees that have none.
class PlaneSweeper {
public:
    /// What a walk has done so far, or in one subtree.
    struct Work {
        double nodes = 0, solutions = 0, cycles = 0;
    };

    static bool suits(const Matrix& matrix, Branch rule) {
        return !matrix.has_multiplicities && rule == Branch::fewest;
    }

    PlaneSweeper(const Matrix& matrix, bool listing);

    /// Sweeps the subtree below the path's node. Gives nothing if the walk must search it after
    /// all.
    std::optional<PlaneSweep::Result> sweep(const Path& path);

    /// The walk tells it when it starts and ends a subtree in any other way.
    void begin_subtree(std::size_t depth, const Work& so_far);
    void end_subtree(std::size_t depth, const Work& so_far);

    /// How many it has finished.
    std::uint64_t sweeps() const { return sweeps_; }
    /// Of all its sweeps, finished or not.
    double cycles() const { return cycles_; }

private:
    struct Depth {
        Work begun;  // when its present subtree was
        /// Running means: of all its subtrees, and of those that were not swept.
        std::optional<Work> usual, walked;

        double cycles_to_walk(double nodes) const { return nodes * walked->cycles / walked->nodes; }
    };

    bool has_lost_too_much(const Depth& depth) const;
    bool is_worth_sweeping(const Depth& depth, Index live) const;
    void learn(const PlaneSweep::Result& result);

    const Matrix& matrix_;
    bool listing_;
    std::optional<PlaneSweep> sweep_;  // made when it is first needed
    std::vector<Depth> depths_;
    std::vector<Index> live_;
    std::uint64_t sweeps_ = 0;
    double cycles_ = 0;
    double saved_ = 0;  // the cycles that the sweeps have saved, less those that they have lost

    // Running means of the sweeps, which start as a hopeful guess.
    double nodes_ = 1000, steps_ = 2000, idle_rounds_ = 15;
    double option_cycles_;  // in one round
};

}  // namespace gavotte::detail

#pragma once

#include "engines/bits/kernel.hpp"
#include "engines/bits/packer.hpp"
#include "path.hpp"

namespace gavotte::detail {

/// Finishes small subtrees for a walk. It packs the live options into a bit matrix, and *sweeps*
/// the subtree there: it visits the nodes in the quickest order, and then sorts the solutions.
///
/// A sweep cannot be paused or shared, and packing for it takes time. So a subtree must be neither
/// too big nor too small, and its size is forecast from the last few at the same depth, where
/// the depth counts only guesses.
class Sweeper {
public:
    Sweeper(const Matrix& matrix, ItemRanker ranker, bool listing);

    /// Sweeps the subtree below the path's node, unless it returns false.
    bool sweep(const Path& path);
    /// Notes the size of a subtree, for the forecasts.
    void note_subtree(std::size_t depth, std::uint64_t steps);

    const Sweep& last_sweep() const { return sweep_; }
    /// Roughly, of all its sweeps, finished or not.
    double cycles() const { return cycles_; }

    /// If listing, moves to the next of its solutions in the tree's order, while there is one.
    bool next_solution() {
        leaf_ = given_ < ordered_.size() ? ordered_[given_++] : 0;
        return leaf_ != 0;
    }
    bool has_solutions() const { return given_ < ordered_.size(); }
    /// Appends the options that the sweep took to reach the present solution, if there is one.
    void append_solution(std::vector<Option>& options) const;

private:
    /// The steps that a sweep of this subtree may take, or 0 if it should not start.
    std::uint64_t allowance(Index live, std::size_t depth) const;
    double packing_cycles(Index live) const;
    /// Roughly the primary items that so many live entries have.
    double items_among(double entries) const { return std::min(primary_items_, entries / 2); }
    bool pack(const EngineState& engine, const Needs& needs);
    void order_solutions();

    const Kernel& kernel_ = kernel();
    Packer packer_;
    Sweep sweep_;
    double primary_items_ = 0, row_length_;
    std::vector<double> forecasts_;  // of the steps, by depth
    std::vector<Index> ordered_;     // the steps that reached a solution
    std::size_t given_ = 0;          // of those
    Index leaf_ = 0;                 // the step of the present solution, or 0
    double cycles_ = 0;
};

}  // namespace gavotte::detail

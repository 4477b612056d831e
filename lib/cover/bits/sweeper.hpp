#pragma once

#include "engines/engine.hpp"
#include "kernel.hpp"
#include "packer.hpp"

namespace gavotte::detail {

/// Takes small subtrees off a walk's hands, and sweeps each in one go.
///
/// A sweep cannot be paused or shared, and packing for it takes time. So a subtree must be neither
/// too big nor too small, and its size is forecast from the last few at the same depth.
class Sweeper {
public:
    Sweeper(const Matrix& matrix, Branching branching, bool listing);

    /// Sweeps the subtree below the engine's state, unless it returns false.
    bool sweep(const Engine& engine, const Needs& needs, std::size_t depth);
    /// Notes the size of a subtree that was walked instead.
    void learn(std::size_t depth, std::uint64_t steps);

    /// What the last sweep found.
    const Sweep& result() const { return sweep_; }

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
    bool pack(const Engine& engine, const Needs& needs);
    void order_solutions();

    const Kernel& kernel_ = kernel();
    Packer packer_;
    Sweep sweep_;
    double primary_items_ = 0, row_length_;
    std::vector<double> forecasts_;  // of the steps, by depth
    std::vector<Index> ordered_;     // the steps that reached a solution
    std::size_t given_ = 0;
    Index leaf_ = 0;
};

}  // namespace gavotte::detail

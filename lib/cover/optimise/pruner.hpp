#pragma once

#include "lagrangian_bound.hpp"

namespace gavotte::detail {

/// The upper bound of a search that has no solution to beat yet.
constexpr WideCost unbounded = ~WideCost{};

/// The "bound" of branch and bound: it tells a walk which nodes and branches hold no solution that
/// is cheaper than the upper bound. Everywhere, `spent` is the cost of the options taken so far.
class Pruner {
public:
    explicit Pruner(const Matrix& matrix) : bound_(matrix) {}

    void set_upper_bound(WideCost bound) { upper_bound_ = bound; }
    bool admits(WideCost cost) const { return cost < upper_bound_; }

    bool cuts_node(const EngineState& engine, const Needs& needs, WideCost spent) {
        if (upper_bound_ == unbounded) return false;
        if (!admits(spent)) return true;
        const double lower_bound = bound_.lower_bound(engine, needs, spent);
        if (!exceeds_bound(lower_bound)) node_bound_ = lower_bound;
        return !node_bound_;
    }

    /// Keeps a lower bound for each branch of the node that has just been opened. The path numbers
    /// these branches from `first`.
    void note_branches(std::size_t first, std::span<const Index> branches) {
        branch_bounds_.resize(first);
        for (const Index option : branches)
            branch_bounds_.push_back(node_bound_.value_or(0) + (node_bound_ && option != none
                                                                    ? bound_.surcharge(option)
                                                                    : 0));
        node_bound_.reset();
    }

    /// It is asked just before the branch is entered, when the upper bound may have fallen.
    bool cuts_branch(std::size_t number, WideCost spent) const {
        return !admits(spent) || exceeds_bound(branch_bounds_[number]);
    }

private:
    /// Costs are whole numbers, so a cheaper solution is cheaper by at least 1.
    bool exceeds_bound(double lower_bound) const {
        return lower_bound > static_cast<double>(upper_bound_) - 1;
    }

    LagrangianBound bound_;
    WideCost upper_bound_ = unbounded;
    std::optional<double> node_bound_;  // of the node that is about to be opened, if it is known
    std::vector<double> branch_bounds_;
};

}  // namespace gavotte::detail

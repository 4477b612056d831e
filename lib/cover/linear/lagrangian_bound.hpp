#pragma once

#include "relaxation.hpp"

namespace gavotte::detail {

/// A lower bound on what it costs to finish a problem, by Lagrangian relaxation.
///
/// Give each item a *price*. An option's *reduced cost* is its cost less the prices of its items. A
/// solution's cost is then the prices of all its uses of items, plus the reduced costs of its
/// options. So whatever the prices, it is at least the prices of the uses that are still needed,
/// plus all the negative reduced costs. If that is above 0 even when options cost nothing, there is
/// no solution.
///
/// Each result is lowered by the most that rounding can have added. So errors in the prices can
/// make a search slow, but never wrong.
class LagrangianBound {
public:
    /// The relaxation must outlive it.
    explicit LagrangianBound(const Relaxation& relaxation)
        : relaxation_(relaxation), reduced_(relaxation.matrix().option_count()) {}

    /// The least that the options which are still to be taken can cost.
    double lower_bound(std::span<const double> prices) { return evaluate(prices, 1); }
    /// Of a live option, after that call. If it is positive, taking the option adds so much to the
    /// bound. If it is negative, banning the option adds its opposite.
    double reduced_cost(Index option) const { return reduced_[option]; }

    bool proves_no_solution(std::span<const double> prices) { return evaluate(prices, 0) > 0; }

    /// Roughly the processor cycles that it has used.
    std::uint64_t cycles() const { return cycles_; }

private:
    double evaluate(std::span<const double> prices, double cost_factor);

    const Relaxation& relaxation_;
    std::vector<double> reduced_;  // by option
    std::uint64_t cycles_ = 0;
};

}  // namespace gavotte::detail

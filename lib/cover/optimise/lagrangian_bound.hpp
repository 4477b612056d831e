#pragma once

#include "engines/engine_state.hpp"
#include "model/needs.hpp"

namespace gavotte::detail {

/// A lower bound on the cost of every solution below a node, by Lagrangian relaxation.
///
/// Give each item a *price*. An option's *reduced cost* is its cost less the prices of its items. A
/// solution's cost is then the prices of all its uses of items, plus the reduced costs of its
/// options. So whatever the prices, it is at least the prices of the uses that are still needed,
/// plus all the negative reduced costs. Better prices give a higher bound; each call starts from
/// those that the last one left, and improves them one item at a time.
class LagrangianBound {
public:
    explicit LagrangianBound(const Matrix& matrix);

    /// The least that a solution can cost from here, where `spent` is paid already.
    double lower_bound(const EngineState& engine, const Needs& needs, WideCost spent);
    /// What taking a live option adds to the bound just found.
    double surcharge(Index option) const { return std::max(0.0, reduced_[place_of_[option]]); }

private:
    void gather(const EngineState& engine);
    void reprice(Index item, const Needs& needs);
    double value(const Needs& needs, WideCost spent);

    const Matrix& matrix_;
    std::vector<double> prices_;  // by item
    bool is_warm_ = false;

    std::vector<Index> options_;               // the live ones
    std::vector<Index> place_of_;              // by option
    std::vector<double> reduced_;              // by place
    std::vector<Index> items_;                 // of those options, except the coloured
    std::vector<std::vector<Index>> columns_;  // the places of each item's options
    std::vector<double> scratch_;
};

}  // namespace gavotte::detail

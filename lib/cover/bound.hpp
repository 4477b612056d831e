#pragma once

#include "engines/engine.hpp"
#include "engines/needs.hpp"

namespace gavotte::detail {

constexpr WideCost no_ceiling = ~WideCost{};

/// A lower bound on the cost of every solution below a node, by Lagrangian relaxation.
///
/// Give each item a price, and take off each option's cost the prices of its items. Whatever the
/// prices, a solution pays at least them for the uses that are still needed, and at best gains
/// every reduced cost that is negative. Each node improves on the prices that the last one left.
class Bound {
public:
    explicit Bound(const Matrix& matrix);

    /// The least that a solution can cost from here, where `spent` is paid already.
    double floor(const Engine& engine, const Needs& needs, WideCost spent);
    /// What taking a live option adds to the floor just found.
    double surcharge(Index option) const { return std::max(0.0, reduced_[place_of_[option]]); }

private:
    void gather(const Engine& engine);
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

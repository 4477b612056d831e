#pragma once

#include <set>

#include "methods/method.hpp"
#include "tree_order.hpp"

namespace gavotte::detail {

/// The cheapest solutions so far, up to Settings::limit, whatever order they come in. Among equals,
/// the tree's order decides; or with Settings::any, the first to come stays.
class Shortlist {
public:
    /// The matrix and the settings must outlive it.
    Shortlist(const Matrix& matrix, const Settings& settings);
    Shortlist(const Shortlist&) = delete;
    Shortlist& operator=(const Shortlist&) = delete;

    /// Whether it is good enough for a place. It may have one already.
    bool admits(const Solution& solution);
    /// Returns whether the list has changed.
    bool add(Solution solution);

    struct Entry {
        Solution solution;
        WideCost cost;
        /// Computed only when a tie needs them.
        mutable std::optional<std::vector<Decision>> decisions{};
    };
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    std::size_t size() const { return entries_.size(); }
    bool is_full() const { return size() == wanted_; }
    std::vector<Solution> solutions() const;

    /// A solution must cost less than this to get in.
    WideCost cost_limit() const { return cost_to_beat() + (has_incumbent() ? 1 : 0); }
    /// One that costs less than this is sure to.
    WideCost cost_to_beat() const { return is_full() ? last().cost : cost_below_; }
    /// What can still get in.
    Cutoff cutoff() const;

    Effort effort() const { return order_.effort(); }

private:
    struct IsBefore {
        bool operator()(const Entry& a, const Entry& b) const;
        Shortlist* list;
    };

    bool has_incumbent() const { return is_full() && keeps_order_; }
    const Entry& last() const { return *entries_.rbegin(); }
    const std::vector<Decision>& decisions_to(const Entry& entry);

    const Matrix& matrix_;
    std::uint64_t wanted_;
    WideCost cost_below_;  // until it is full
    bool keeps_order_;
    TreeOrder order_;
    std::set<Entry, IsBefore> entries_{IsBefore{this}};
};

}  // namespace gavotte::detail

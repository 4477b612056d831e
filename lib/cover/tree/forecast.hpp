#pragma once

#include <support/random.hpp>

#include "cursor.hpp"

namespace gavotte::detail {

/// A quick guess at the size of the tree, which is the same on every run.
///
/// It goes down the tree level by level with a *beam* of a few nodes, chosen at random among the
/// children of the last beam. Each of them stands for an equal share of its level. Single random
/// paths, as estimate() follows, mostly die early, so a few of them give far too low a figure.
class Forecast {
public:
    /// The matrix must outlive it.
    Forecast(const Matrix& matrix, const Settings& settings) : cursor_(matrix, settings) {}

    /// Visits one more node. Each pass down the tree has a beam twice as wide as the last.
    void refine();
    /// Whether more passes would hardly change it.
    bool is_settled() const { return width_ > widest; }
    Effort effort() const { return cursor_.effort() + copied_ / 500; }

    double nodes() const;

private:
    /// The rank of each branch on the way from the root.
    using Route = std::vector<Index>;
    struct Child {
        Index parent, rank;  // the parent's place in the beam
    };

    static constexpr std::size_t widest = 64;

    void go_to(const Route& route);
    void choose_beam();
    void start_pass();

    Cursor cursor_;
    Route here_;  // where the cursor is
    Random random_{0};
    std::size_t width_ = 4;
    std::vector<Route> beam_{{}};  // in the tree's order
    Index visited_ = 0;            // of those
    std::vector<Child> children_;  // of those that have been visited
    double weight_ = 1;            // the nodes that each in the beam stands for
    double this_pass_ = 0, last_pass_ = 0, pass_before_ = 0;  // their nodes
    std::uint64_t copied_ = 0;                                // ranks and children
};

}  // namespace gavotte::detail

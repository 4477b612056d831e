#pragma once

#include "branch_and_bound.hpp"
#include "shortlist.hpp"

namespace gavotte::detail {

/// Looks for cheap solutions, and proves nothing. A *dive* takes the options that the relaxation
/// likes best, and ends after a few dead ends.
///
/// One dive starts from the root's prices. The others keep most of the best solution, and search
/// the rest again: a large neighbourhood search. The part that they free grows if the last was
/// searched to its end, and otherwise shrinks.
class Diver : public Method {
public:
    /// All these must outlive it. It reads the root and the list as they change.
    Diver(const Matrix& matrix, const Settings& settings, const BranchAndBound::Root& root,
          const Shortlist& list)
        : matrix_(matrix), root_(root), list_(list), search_(matrix, settings, Aim::dive) {}

    void take_turn(Effort budget, TurnResult& turn) override;

    /// Whether the dive from the root has ended.
    bool has_dived() const { return has_used_root_ && dives_ > 1; }

private:
    using Aim = BranchAndBound::Aim;

    void start_dive();
    std::vector<Option> part_to_keep(const Solution& best);
    Index cheap_option_of(Index item);

    const Matrix& matrix_;
    const BranchAndBound::Root& root_;
    const Shortlist& list_;
    BranchAndBound search_;
    Random random_{1};
    bool has_used_root_ = false;
    std::uint64_t dives_ = 0;
    std::uint64_t last_dead_end_ = 0;  // at which the present dive ends
    double to_free_ = 10;              // options
};

}  // namespace gavotte::detail

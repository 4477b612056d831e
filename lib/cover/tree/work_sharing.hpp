#pragma once

#include "subtrees.hpp"
#include "walk.hpp"

namespace gavotte::detail {

/// Lets a walk share its tree with others: it takes untried branches away from the walk, and starts
/// the walk on subtrees that others have given away.
class WorkSharing {
public:
    /// The walk, and the settings that it was made with, must outlive it.
    WorkSharing(Walk& walk, const Settings& settings)
        : walk_(walk), assumed_banned_(settings.assumptions.banned) {}

    /// Gives away the untried branches of the levels that were already open at the last call, since
    /// those are likely to be big. The last in the tree's order come first.
    std::vector<Subtrees> give_away_old_branches();
    /// After Walk::finish_move(), gives away all that is left in the same order, and ends the walk.
    std::vector<Subtrees> give_away_all();

    /// Starts a walk that has ended, or has not begun, on one subtree: a node, and an option to
    /// take there or `none`. With a route, as in Subtrees, it starts after that.
    void start_on(const Subproblem& node, Index option, std::span<const Index> route = {});

private:
    std::vector<Subtrees> give_away(std::uint64_t opened_before, std::size_t most);
    bool fits_root(std::span<const Index> taken, std::span<const Index> banned);

    Walk& walk_;
    const std::vector<Option>& assumed_banned_;
    std::optional<Assumed> root_;  // the assumptions, and the moves that they force
    std::optional<Usage> usage_;   // the root's, except within fits_root()
    std::uint64_t last_call_ = 0;  // in the walk's steps
};

}  // namespace gavotte::detail

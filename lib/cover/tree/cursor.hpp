#pragma once

#include "path.hpp"
#include "progress.hpp"

namespace gavotte::detail {

/// A choice on the way to a solution. If the item is ordinary, its lower options come first in the
/// tree's order. Otherwise the choice is whether to take just this option, and taking comes first.
struct Decision {
    Index item, option;
    bool is_taken;

    Index branch() const { return is_taken ? option : none; }
};

/// A path that its caller steers, for those who sample or cut up the tree and do not search it. It
/// makes the forced moves by itself, so it always rests at a real choice, a solution or a dead end.
class Cursor {
public:
    /// It starts at the root. The matrix must outlive it.
    Cursor(const Matrix& matrix, const Settings& settings);

    /// The branches from here, as Path defines them. There are none at a dead end or a solution.
    std::vector<Index> branches() const;
    bool is_solved() const { return choices_.back().solved(); }
    bool is_dead() const { return choices_.back().dead_end(); }
    Index live_count() const { return path_.engine().live_count(); }

    /// Enters one of those branches, and makes the forced moves after it.
    void descend(const std::vector<Index>& branches, std::size_t which);
    void ascend();
    std::size_t depth() const { return choices_.size() - 1; }

    /// Goes to a solution, and gives the choices that lead there from the root. Do not steer the
    /// same cursor in other ways too.
    std::vector<Decision> decisions_to(const Solution& solution);
    /// Their branches. Compared as lists, these give the tree's order.
    std::vector<Index> route_to(const Solution& solution);

    /// The moves that lead here, less the forced ones.
    Subproblem node() const;
    /// Every option that is taken, in rising order.
    Solution taken() const;
    Effort effort() const { return nanoseconds_ / 1000; }

private:
    void move(Index option, bool is_taken, bool is_forced);

    Path path_;
    std::vector<Choice> choices_;      // at the root, and after each descent
    std::vector<Decision> decisions_;  // to the last solution
    std::uint64_t nanoseconds_ = 0;
};

}  // namespace gavotte::detail

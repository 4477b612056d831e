#pragma once

#include "engines/engine.hpp"

namespace gavotte::detail {

/// Moves about the search tree by hand, from one unforced choice to another.
class Cursor {
public:
    /// It starts at the root. The matrix must outlive it.
    Cursor(const Matrix& matrix, const Settings& settings);

    /// The ways on from here, in order: an option to take, or `none` to ban the one before it.
    /// There are none at a dead end or a solution.
    std::vector<Index> branches() const;
    bool is_solved() const { return is_possible_ && choice_.solved(); }
    bool is_dead() const { return !is_possible_ || choice_.dead_end(); }
    Index live_count() const { return engine_->live_count(); }

    /// Follows one of those, and makes the forced moves after it.
    void descend(const std::vector<Index>& branches, std::size_t which);
    void ascend();
    std::size_t depth() const { return turns_.size(); }

    /// The unforced moves that lead here.
    Subproblem path() const;
    /// Every option that is taken, in rising order.
    Solution taken() const;
    /// Roughly the nanoseconds that it has spent, reckoned the same way on every run.
    std::uint64_t effort() const { return effort_; }

private:
    struct Move {
        Index option;
        bool is_taken;
    };
    struct Turn {
        std::size_t first_move;
        Choice choice;
    };

    void move(Index option, bool is_taken);
    void make_forced_moves();

    const Matrix& matrix_;
    std::unique_ptr<Engine> engine_;
    bool is_possible_;
    Choice choice_;
    std::vector<Move> moves_;
    std::vector<Turn> turns_;
    std::uint64_t effort_ = 0;
};

}  // namespace gavotte::detail

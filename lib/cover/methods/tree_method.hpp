#pragma once

#include "method.hpp"
#include "tree/walk.hpp"

namespace gavotte::detail {

/// The tree, walked on the caller's thread. A turn ends at the walk's next solution or pause.
class TreeMethod : public Method {
public:
    /// The matrix and the settings must outlive it.
    TreeMethod(const Matrix& matrix, const Settings& settings, Goal goal)
        : walk_(std::make_unique<Walk>(matrix, settings, goal)) {}

    void take_turn(Effort budget, TurnResult& turn) override {
        if (budget == 0) return;
        const Walk::Halt halt = walk_->run();
        if (halt == Walk::Halt::solution) turn.solutions.push_back(walk_->solution());
        turn.progress = walk_->take_progress();
        turn.effort = walk_->effort() - effort_;
        turn.is_last = halt == Walk::Halt::end;
        effort_ += turn.effort;
    }

    /// Hands the walk over, to be finished elsewhere. No turn may follow.
    std::unique_ptr<Walk> release_walk() { return std::move(walk_); }

private:
    std::unique_ptr<Walk> walk_;
    Effort effort_ = 0;
};

}  // namespace gavotte::detail

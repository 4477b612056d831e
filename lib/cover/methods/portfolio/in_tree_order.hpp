#pragma once

#include <map>

#include "methods/method.hpp"
#include "tree/cursor.hpp"

namespace gavotte::detail {

/// Puts all the solutions of a problem, which another method has found, in the tree's order. It
/// follows one of them down the tree in each turn, and hands them over in the last.
class InTreeOrder : public Method {
public:
    /// It leaves out the first few, which the tree has `given` already. The matrix must outlive it.
    InTreeOrder(const Matrix& matrix, const Settings& settings, std::vector<Solution> all,
                std::size_t given)
        : cursor_(matrix, settings), unsorted_(std::move(all)), given_(given) {}

    void take_turn(Effort /*budget*/, TurnResult& turn) override {
        if (!unsorted_.empty()) {
            by_route_.emplace(cursor_.route_to(unsorted_.back()), unsorted_.back());
            unsorted_.pop_back();
            return;
        }
        std::size_t rank = 0;
        for (auto& [route, solution] : by_route_)
            if (rank++ >= given_) turn.solutions.push_back(std::move(solution));
        turn.is_last = true;
    }

private:
    Cursor cursor_;
    std::vector<Solution> unsorted_;
    std::map<std::vector<Index>, Solution> by_route_;
    std::size_t given_;
};

}  // namespace gavotte::detail

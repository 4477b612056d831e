#pragma once

#include "method.hpp"
#include "priced_trail.hpp"

namespace gavotte::detail {

/// Solves the linear relaxation once, with no costs. If even fractions of options cannot cover the
/// items, the prices prove that there is no solution, as one would by counting pigeons and holes.
/// If the fractions happen to be whole, they are a solution. Either way it has no more to give.
class Counting : public Method {
public:
    /// The matrix must outlive it.
    Counting(const Matrix& matrix, const Subproblem& assumptions, std::uint64_t seed)
        : node_(matrix, assumptions, {.cost_unit = 0, .seed = seed}),
          is_dead_end_(!node_.trail.is_possible() || node_.trail.propagate().dead_end()) {
        if (!is_dead_end_) node_.simplex.load();
    }

    void take_turn(Effort budget, TurnResult& turn) override {
        using enum Simplex::State;
        turn.is_last = is_dead_end_;
        if (is_dead_end_) return;
        const Effort before = node_.effort();
        const Simplex::State state = node_.simplex.improve(budget);
        turn.is_last = state == infeasible && node_.check.proves_no_solution(node_.simplex.ray());
        turn.has_given_up = state != unfinished && !turn.is_last;
        if (state == optimal)
            if (std::optional<Solution> solution = node_.whole_solution(node_.simplex.values()))
                turn.solutions.push_back(std::move(*solution));
        turn.effort = node_.effort() - before;
    }

private:
    PricedTrail node_;
    bool is_dead_end_;
};

}  // namespace gavotte::detail

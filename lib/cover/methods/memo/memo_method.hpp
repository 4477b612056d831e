#pragma once

#include "counter.hpp"
#include "methods/method.hpp"

namespace gavotte::detail {

/// The memo, for a portfolio. It gives up where remembering does not pay.
class MemoMethod : public Method {
public:
    /// With `lists`, it counts only in order to hand the solutions over. The matrix and the stopper
    /// must outlive it. Throws std::length_error if the problem does not fit in the memory.
    MemoMethod(const Matrix& matrix, const Subproblem& assumptions, std::size_t memory_mib,
               bool lists, const Stopper& stopper)
        : counter_(matrix, assumptions, memory_mib, stopper), lists_(lists) {}

    /// Roughly what it takes to make one.
    static Effort start_up_effort(const Matrix& matrix);

    void take_turn(Effort budget, TurnResult& turn) override;

private:
    bool is_hopeless() const;
    void list_next(TurnResult& turn);

    Counter counter_;
    bool lists_;
    std::uint64_t listed_ = 0;
};

}  // namespace gavotte::detail

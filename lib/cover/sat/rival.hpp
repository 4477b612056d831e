#pragma once

#include <set>

#include "sat.hpp"

namespace gavotte::detail {

/// Clause learning as the rival of a walk. Each solves at once some problems that the other never
/// would, so they take turns, which grow longer. Turns are measured in work, not time, so that
/// every run goes the same way.
class Rival {
public:
    Rival(const Matrix& matrix, const Subproblem& assumptions, const Stopper& stopper)
        : matrix_(matrix), assumptions_(assumptions), stopper_(stopper) {}

    /// Takes a turn if one is due, now that the walk has made this much effort.
    Sat::Finding take_turn(std::uint64_t effort);
    /// Notes a solution of either side. Returns false if the other has had it already.
    bool is_new(const Solution& solution);

private:
    void start();

    const Matrix& matrix_;
    const Subproblem& assumptions_;
    const Stopper& stopper_;
    std::unique_ptr<Sat> sat_;
    std::set<std::vector<Option>> found_;
    std::uint64_t next_turn_ = 10'000;
};

}  // namespace gavotte::detail

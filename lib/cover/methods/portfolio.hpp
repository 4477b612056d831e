#pragma once

#include <set>

#include "method.hpp"

namespace gavotte::detail {

/// The tree and a second method, taking turns. Each solves at once some problems that the other
/// never would. The tree starts alone, so small problems pay nothing, and the second method gets a
/// turn each time the tree has doubled its effort. Turns are measured in effort and not in time, so
/// on one thread every run gives the same solutions. With several, each wait for the workers counts
/// as 10 ms.
///
/// It keeps every solution, in order to give none twice. So it suits only searches for a few.
class Portfolio : public Method {
public:
    /// It is called when the second method's first turn is due, and may return null.
    using MakeMethod = std::function<std::unique_ptr<Method>()>;

    /// Both methods must hand over their solutions, and not just count them. After `limit`
    /// solutions, no more are wanted.
    Portfolio(std::unique_ptr<Method> tree, MakeMethod make_second, std::uint64_t limit)
        : tree_(std::move(tree)), make_second_(std::move(make_second)), limit_(limit) {}

    void take_turn(Effort budget, TurnResult& turn) override;

private:
    bool is_second_due();
    void drop_repeats(std::vector<Solution>& solutions, Method* other);

    std::unique_ptr<Method> tree_, second_;
    MakeMethod make_second_;  // empty once it has been called
    std::uint64_t limit_;
    std::set<std::vector<Option>> found_;
    Effort tree_effort_ = 0;
    Effort second_due_at_ = 10'000;  // of the tree's effort; it is also that turn's budget
};

}  // namespace gavotte::detail

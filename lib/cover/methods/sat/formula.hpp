#pragma once

#include <gavotte/search.hpp>

#include <functional>

#include "model/matrix.hpp"

namespace gavotte::detail {

/// A problem as clauses, with a variable for each option that the assumptions leave open.
class Formula {
public:
    /// Gets the literals of each clause, and then 0.
    using Sink = std::function<void(int literal)>;

    /// Throws std::length_error if the multiplicities need too many clauses.
    Formula(const Matrix& matrix, const Subproblem& assumptions, Sink sink);

    Solution solution(const std::function<bool(int variable)>& is_true) const;
    /// Adds a clause that only this solution breaks.
    void exclude(const Solution& solution);

    /// How far a counter must count so many options of an item; 0 if it needs none.
    static Uses counter_height(Uses size, Uses least, Uses most) {
        if (least > size) return 0;
        return std::max(least > 1 ? least : 0, most > 1 && most < size ? most + 1 : 0);
    }

private:
    using Literals = std::vector<int>;

    void at_most_one(const Literals& literals);
    void between(const Literals& literals, Uses least, Uses most);
    void clause(std::initializer_list<int> literals) { clause(std::span(literals)); }
    void clause(std::span<const int> literals);
    int new_variable() { return ++variables_; }

    const Matrix& matrix_;
    Sink sink_;
    std::vector<Option> taken_;
    std::vector<Index> open_;  // variable v stands for option open_[v - 1]
    int variables_ = 0;
    std::size_t counter_size_ = 0;
};

}  // namespace gavotte::detail

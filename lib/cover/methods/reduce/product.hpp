#pragma once

#include "methods/method.hpp"
#include "model/extractor.hpp"
#include "reducer.hpp"

namespace gavotte::detail {

/// Counts by reducing a problem, and then multiplying the counts of the parts that share no item.
/// It gives up if that would leave much the same problem.
class Product : public Method {
public:
    /// A method that counts a part. The problem outlives it.
    using MakeCounter = std::function<std::unique_ptr<Method>(const Problem& part)>;

    /// The matrix must outlive it.
    Product(const Matrix& matrix, const Subproblem& assumptions, MakeCounter make_counter)
        : matrix_(matrix), make_counter_(std::move(make_counter)), extractor_(matrix) {
        reducer_.emplace(matrix, assumptions);
    }

    void take_turn(Effort budget, TurnResult& turn) override;

private:
    void reduce(Effort budget, TurnResult& turn);
    void count_part(Effort budget, TurnResult& turn);

    const Matrix& matrix_;
    MakeCounter make_counter_;
    Extractor extractor_;
    std::optional<Reducer> reducer_;  // until it has finished

    std::vector<Selection> parts_;  // that are still to be counted, the smallest last
    Count product_ = 1;             // of the others
    Problem part_;                  // the last of them,
    std::unique_ptr<Method> counter_;
    Count listed_, known_;  // its solutions so far: one by one, and in all
};

}  // namespace gavotte::detail

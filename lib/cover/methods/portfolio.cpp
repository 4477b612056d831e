#include "portfolio.hpp"

#include <utility>

namespace gavotte::detail {

void Portfolio::take_turn(Effort budget, TurnResult& turn) {
    if (is_second_due()) {
        second_->take_turn(std::min(budget, second_due_at_), turn);
        // While it finds solutions, it keeps the turn.
        if (turn.solutions.empty()) second_due_at_ = 2 * tree_effort_;
        drop_repeats(turn.solutions, nullptr);
    } else {
        tree_->take_turn(budget, turn);
        tree_effort_ += turn.effort;
        drop_repeats(turn.solutions, second_.get());
    }
}

bool Portfolio::is_second_due() {
    if (tree_effort_ < second_due_at_) return false;
    if (make_second_) {
        second_ = std::exchange(make_second_, nullptr)();
        for (const std::vector<Option>& options : found_)
            if (second_) second_->exclude({options});
    }
    return second_ != nullptr;
}

// The method that is `other`, if there is one, is told of the new solutions.
void Portfolio::drop_repeats(std::vector<Solution>& solutions, Method* other) {
    std::erase_if(solutions, [&](const Solution& solution) {
        if (found_.size() == limit_ || !found_.insert(solution.options).second) return true;
        if (other != nullptr) other->exclude(solution);
        return false;
    });
}

}  // namespace gavotte::detail

#include "product.hpp"

namespace gavotte::detail {

void Product::take_turn(Effort budget, TurnResult& turn) {
    if (reducer_) reduce(budget, turn);
    while (!reducer_ && !parts_.empty() && turn.effort < budget)
        count_part(budget - turn.effort, turn);
    if (reducer_ || turn.has_given_up) return;
    turn.is_last = parts_.empty();
    if (parts_.size() <= 1) turn.total = turn.is_last ? product_ : product_ * known_;
}

void Product::reduce(Effort budget, TurnResult& turn) {
    const Effort before = reducer_->effort();
    for (; reducer_->step(); turn.effort = reducer_->effort() - before)
        if (turn.effort >= budget) return;
    const std::size_t dropped = reducer_->dropped();
    const std::optional<Selection> left = reducer_->result();
    reducer_.reset();
    turn.effort += matrix_.entries.size() / 30;
    if (!left) {
        product_ = 0;
        return;
    }

    parts_ = parts_of(matrix_, *left);
    std::erase_if(parts_, [&](const Selection& part) {
        return part.options.size() == 1 && matrix_.items[part.items[0]].least == 1;
    });
    turn.has_given_up = parts_.size() == 1 && dropped < parts_[0].options.size() / 2;
    if (turn.has_given_up) parts_.clear();
}

void Product::count_part(Effort budget, TurnResult& turn) {
    if (!counter_) {
        const auto& [items, options, required] = parts_.back();
        part_ = extractor_.extract(items, options, required);
        counter_ = make_counter_(part_);
        turn.effort += 10 + Matrix::of(part_).entries.size() / 20;
    }
    TurnResult own;
    counter_->take_turn(budget, own);
    turn.effort += own.effort + 1;
    listed_ += own.progress.solutions;
    known_ = std::max({known_, listed_, own.total.value_or(0)});
    if (!own.is_last) return;

    counter_.reset();
    parts_.pop_back();
    product_ *= std::exchange(known_, 0);
    listed_ = 0;
    if (product_ == 0) parts_.clear();
}

}  // namespace gavotte::detail

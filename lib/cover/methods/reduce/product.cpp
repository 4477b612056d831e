#include "product.hpp"

namespace gavotte::detail {
namespace {

/// The parts that share no item, the biggest first.
std::vector<Selection> parts_of(const Matrix& matrix, const Selection& whole) {
    // Union-find on the items that are kept.
    std::vector<Index> parent(matrix.item_count(), none);
    for (const Index item : whole.items) parent[item] = item;
    const auto root_of = [&](Index item) {
        while (parent[item] != item) item = parent[item] = parent[parent[item]];
        return item;
    };
    const auto joined_root = [&](Index option) {
        Index root = none;
        for (const Matrix::Entry entry : matrix.row(option)) {
            if (parent[entry.item] == none) continue;
            if (root == none) root = root_of(entry.item);
            parent[root_of(entry.item)] = root;
        }
        return root;
    };
    for (const Index option : whole.options) joined_root(option);

    std::vector<Selection> parts;
    std::vector<Index> part_of(matrix.item_count(), none);  // by root
    for (const Index item : whole.items) {
        Index& part = part_of[root_of(item)];
        if (part == none) {
            part = static_cast<Index>(parts.size());
            parts.emplace_back();
        }
        parts[part].items.push_back(item);
    }
    for (const Index option : whole.options) {
        Selection& part = parts[part_of[joined_root(option)]];
        part.options.push_back(option);
        if (std::ranges::binary_search(whole.required, option)) part.required.push_back(option);
    }
    std::ranges::stable_sort(parts, std::greater(),
                             [](const Selection& part) { return part.options.size(); });
    return parts;
}

}  // namespace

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

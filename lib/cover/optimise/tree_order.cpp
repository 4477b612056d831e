#include "tree_order.hpp"

namespace gavotte::detail {

std::vector<Decision> TreeOrder::decisions_to(const Solution& solution) {
    if (!cursor_) cursor_.emplace(matrix_, settings_);
    return cursor_->decisions_to(solution);
}

bool TreeOrder::is_before(const Solution& solution, std::span<const Decision> incumbent) {
    holders_.resize(matrix_.item_count());
    note_holders(solution.options);
    for (const Decision& decision : incumbent) {
        ++steps_;
        Index branch = holders_[decision.item];
        if (!matrix_.items[decision.item].ordinary())
            branch = std::ranges::binary_search(solution, Option{decision.option}) ? decision.option
                                                                                   : none;
        if (branch != decision.branch()) return branch < decision.branch();
    }
    return false;
}

// It follows the incumbent's decisions for as long as the node has no way to turn off earlier.
TreeOrder::Comparison TreeOrder::compare(Trail& node, std::span<const Decision> incumbent) {
    using enum Place;
    holders_.assign(matrix_.item_count(), none);
    note_holders(node.taken());
    for (const Decision& decision : incumbent) {
        ++steps_;
        const bool is_live = node.cells().is_live(decision.option);
        if (!decision.is_taken) {
            if (node.is_taken(decision.option)) return {all_before};
            if (is_live) return {both_sides, Split::take_or_ban({decision.option})};
            continue;
        }
        if (matrix_.items[decision.item].ordinary()) {
            if (holders_[decision.item] < decision.option) return {all_before};
            if (Split split = split_at(node, decision); !split.second.banned.empty())
                return {split.first.banned.empty() ? all_before : both_sides, std::move(split)};
        }
        if (is_live) {
            node.take(decision.option);
            note_holders(node.taken().last(1));
        }
        if (!node.is_taken(decision.option)) return {none_before};
    }
    return {none_before};
}

void TreeOrder::note_holders(std::span<const Option> options) {
    for (const auto [option] : options) {
        for (const Matrix::Entry entry : matrix_.row(option)) holders_[entry.item] = option;
        steps_ += matrix_.row(option).size();
    }
}

Split TreeOrder::split_at(const Trail& node, const Decision& decision) const {
    Split split;
    for (const Cells::Slot slot : node.cells().slots_of(decision.item))
        (slot.option < decision.option ? split.second : split.first)
            .banned.push_back({slot.option});
    return split;
}

}  // namespace gavotte::detail

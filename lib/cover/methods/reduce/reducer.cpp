#include "reducer.hpp"

#include "model/usage.hpp"

namespace gavotte::detail {
namespace {

/// Finds the items that rule out no set of some options that the other items allow.
class ImpliedItems {
public:
    ImpliedItems(const Matrix& matrix, std::span<const Index> options)
        : matrix_(matrix),
          columns_(matrix.item_count()),
          is_dropped_(matrix.item_count()),
          seen_in_(matrix.item_count(), none) {
        for (const Index option : options)
            for (const auto [item, colour] : matrix.row(option))
                columns_[item].push_back({option, colour});
    }

    /// Of two that imply each other, the earlier stays.
    std::vector<Index> items_to_keep() {
        std::vector<Index> kept;
        for (Index item = matrix_.item_count(); item-- > 0;) {
            is_dropped_[item] = is_idle(item) || is_implied(item);
            if (!is_dropped_[item]) kept.push_back(item);
        }
        std::ranges::reverse(kept);
        return kept;
    }

private:
    struct Use {
        Index option, colour;
    };

    bool is_idle(Index item) const {
        const std::vector<Use>& uses = columns_[item];
        if (matrix_.items[item].primary) return uses.empty() && matrix_.items[item].least == 0;
        return uses.size() <= 1 || std::ranges::all_of(uses, [&](Use use) {
                   return use.colour != none && use.colour == uses[0].colour;
               });
    }

    /// Whether another item, which is in all its options with no colour, is at least as strict.
    bool is_implied(Index item) {
        const std::vector<Use>& uses = columns_[item];
        if (uses.empty()) return false;
        std::vector<Index> others;
        for (const auto [other, colour] : matrix_.row(uses[0].option))
            if (other != item && !is_dropped_[other] && is_as_strict(other, item))
                others.push_back(other);
        for (auto use = uses.begin(); use != uses.end() && !others.empty(); ++use) {
            for (const auto [other, colour] : matrix_.row(use->option))
                if (colour == none) seen_in_[other] = use->option;
            std::erase_if(others, [&](Index other) { return seen_in_[other] != use->option; });
        }
        return !others.empty();
    }

    bool is_as_strict(Index other, Index item) const {
        const Matrix::Column &strict = matrix_.items[other], &loose = matrix_.items[item];
        if (!loose.primary) return strict.most == 1;
        return strict.primary && columns_[other].size() == columns_[item].size() &&
               strict.least >= loose.least && strict.most <= loose.most;
    }

    const Matrix& matrix_;
    std::vector<std::vector<Use>> columns_;
    std::vector<bool> is_dropped_;
    std::vector<Index> seen_in_;  // by item: an option that holds it with no colour
};

}  // namespace

Reducer::Reducer(const Matrix& matrix, const Subproblem& assumptions)
    : trail_(matrix, assumptions), assumed_(Assumed::as_set(matrix, assumptions.taken)) {}

bool Reducer::step() {
    return trail_.is_possible() && !trail_.propagate().dead_end() && filter_.step();
}

std::optional<Selection> Reducer::result() {
    if (!trail_.is_possible()) return std::nullopt;
    if (const Choice choice = trail_.propagate(); choice.dead_end())
        return Selection{{choice.item}, {}};

    const Matrix& matrix = trail_.matrix();
    Selection left;
    for (const Option option : trail_.solution()) left.options.push_back(option.index);
    trail_.cells().list_all(left.options);
    std::ranges::sort(left.options);
    left.items = ImpliedItems(matrix, left.options).items_to_keep();
    const auto is_ordinary = [&](Matrix::Entry entry) {
        return matrix.items[entry.item].ordinary();
    };
    for (const Index option : assumed_)
        if (std::ranges::none_of(matrix.row(option), is_ordinary)) left.required.push_back(option);
    return left;
}

}  // namespace gavotte::detail

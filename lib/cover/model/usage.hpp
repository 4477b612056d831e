#pragma once

#include <gavotte/search.hpp>

#include "matrix.hpp"

namespace gavotte::detail {

/// How often, and in what colour, a set of options uses each item. It needs no engine.
class Usage {
public:
    explicit Usage(const Matrix& matrix) : matrix_(matrix), items_(matrix.item_count()) {}

    /// An item that keeps the option from joining those added so far, or `none`.
    Index obstacle(Index option) const {
        for (const auto [item, colour] : matrix_.row(option)) {
            const bool shared = colour != none && colour == items_[item].colour;
            if (!shared && items_[item].uses == matrix_.items[item].most) return item;
        }
        return none;
    }

    bool admits(Index option) const {
        return matrix_.can_be_chosen(option) && obstacle(option) == none;
    }

    void add(Index option) {
        for (const auto [item, colour] : matrix_.row(option))
            items_[item] = {colour == none ? items_[item].uses + 1 : 1, colour};
    }

    /// Sets the option's items back to what they are in another usage.
    void restore(Index option, const Usage& earlier) {
        for (const Matrix::Entry entry : matrix_.row(option))
            items_[entry.item] = earlier.items_[entry.item];
    }

    /// An item that has fewer uses than it needs, or `none`.
    Index short_item() const {
        for (Index item = 0; item < items_.size(); ++item)
            if (items_[item].uses < matrix_.items[item].least) return item;
        return none;
    }

    Uses uses(Index item) const { return items_[item].uses; }

private:
    struct Use {
        Uses uses = 0;  // all uses in one colour count as one
        Index colour = none;
    };

    const Matrix& matrix_;
    std::vector<Use> items_;
};

/// A subproblem's assumptions, sorted and checked against the problem.
struct Assumed {
    Assumed(const Matrix& matrix, const Subproblem& subproblem)
        : taken(as_set(matrix, subproblem.taken)),
          banned(as_set(matrix, subproblem.banned)),
          usage(matrix) {
        for (const Index option : taken) {
            is_possible &= usage.admits(option) && !bans(option);
            if (!is_possible) return;
            usage.add(option);
        }
    }

    bool takes(Index option) const { return std::ranges::binary_search(taken, option); }
    bool bans(Index option) const { return std::ranges::binary_search(banned, option); }
    /// Whether an option is still to be decided.
    bool leaves_open(Index option) const {
        return usage.admits(option) && !takes(option) && !bans(option);
    }

    static std::vector<Index> as_set(const Matrix& matrix, const std::vector<Option>& options) {
        std::vector<Index> set;
        set.reserve(options.size() + 1);
        for (const Option option : options) set.push_back(matrix.checked(option));
        std::ranges::sort(set);
        set.erase(std::unique(set.begin(), set.end()), set.end());
        return set;
    }

    std::vector<Index> taken, banned;  // each in rising order
    Usage usage;
    bool is_possible = true;  // false if it contradicts itself
};

}  // namespace gavotte::detail

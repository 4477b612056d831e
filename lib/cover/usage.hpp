#pragma once

#include "matrix.hpp"

namespace gavotte::detail {

/// What a set of options makes of each item, worked out with no engine.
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

    Uses uses(Index item) const { return items_[item].uses; }

private:
    struct Use {
        Uses uses = 0;  // all uses in one colour count as one
        Index colour = none;
    };

    const Matrix& matrix_;
    std::vector<Use> items_;
};

}  // namespace gavotte::detail

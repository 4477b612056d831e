// The shape of the search tree, which is the same for every engine.
//
// An item's *degree* is its live options, plus one, less the uses it still needs: for an ordinary
// item, just its live options. Degree 0 is a dead end, and degree 1 a forced move. Such *urgent*
// items come first, in any order, since forced moves lead to the same node in any order. Otherwise
// the branching rule puts the items in *tiers*, and the search branches on the item of the lowest
// tier, then the least degree, then the lowest number.
#pragma once

#include <gavotte/search.hpp>

#include "model/matrix.hpp"

namespace gavotte::detail {

/// The item to branch on, and the number of ways to go on from it.
struct Choice {
    Index item = none;
    Index degree = none;

    bool solved() const { return item == none; }
    bool dead_end() const { return degree == 0; }
    bool forced() const { return degree == 1; }
};

/// An item's place in that order: the search branches on the item with the least priority.
struct Priority {
    std::uint64_t rank = std::numeric_limits<std::uint64_t>::max();  // the tier, then the degree
    Index item = none;

    bool is_urgent() const { return rank <= 1; }
    Choice choice() const { return {item, static_cast<Index>(rank)}; }
    bool operator<(const Priority& other) const {
        return rank < other.rank || (rank == other.rank && item < other.item);
    }
};

/// Gives items their priorities under one branching rule.
class ItemRanker {
public:
    ItemRanker(const Matrix& matrix, Branch rule) : matrix_(matrix), rule_(rule) {}

    Branch rule() const { return rule_; }

    /// `place` is the item's number, or any other that rises with it.
    Index tier(Index item, Index place) const {
        if (rule_ == Branch::fewest) return 0;
        if (rule_ == Branch::first) return place;
        return matrix_.item_names[item].starts_with('#') == (rule_ == Branch::sharp) ? 0 : 1;
    }

    /// A primary item that needs nothing and has no options is never branched on.
    Priority priority(Index item, Index live, Uses need) const {
        if (live == 0 && need <= 0) return {};
        const auto degree =
            static_cast<std::uint64_t>(std::max<Uses>(Uses{live} + 1 - std::max<Uses>(need, 0), 0));
        return {degree <= 1 ? degree : std::uint64_t{tier(item, item)} << 32 | degree, item};
    }

private:
    const Matrix& matrix_;
    Branch rule_;
};

}  // namespace gavotte::detail

#pragma once

#include "engines/cells/cells.hpp"

namespace gavotte::detail {

/// The linear relaxation of what is left of a problem: each live option may be taken by any
/// fraction from 0 to 1, and each item's fractions must add up to a number in its range. An item
/// that options can share by its colour is ignored.
///
/// It is a view of an engine's lists of live options, so nothing is rebuilt as a search moves.
class Relaxation {
public:
    struct Range {
        double least, most;
    };

    /// The matrix and the cells must outlive it.
    Relaxation(const Matrix& matrix, const Cells& cells);

    /// Lets an item be used any number of times, or takes that back. To ignore one may let options
    /// share a colour, so first call it for each item that has colours.
    void ignore(Index item, bool is_ignored) {
        is_ignored_[item] = is_ignored || matrix_.items[item].coloured;
    }

    const Matrix& matrix() const { return matrix_; }
    std::span<const Index> options() const { return cells_.live_options(); }
    std::span<const Cells::Slot> slots_of(Index item) const { return cells_.slots_of(item); }
    bool is_live(Index option) const { return cells_.is_live(option); }

    /// The uses that an item still needs, and the most that it can get.
    Range range(Index item) const {
        const Uses live = std::ssize(slots_of(item));
        if (is_ignored_[item]) return {0, static_cast<double>(live)};
        // One use too many shows as well as any number that an item has too few options.
        const Uses need = std::clamp<Uses>(cells_.needs()[item], 0, live + 1);
        const Uses most = std::max(need, std::min(cells_.needs().room(item), live));
        return {static_cast<double>(need), static_cast<double>(most)};
    }

private:
    const Matrix& matrix_;
    const Cells& cells_;
    std::vector<char> is_ignored_;  // by item
};

}  // namespace gavotte::detail

#pragma once

#include <gavotte/problem.hpp>

#include <functional>

namespace gavotte {

/// Something that the `links` engine does. A change is told before its parts, and an undoing after
/// them, so the events on the way back mirror those on the way down. Later versions may add kinds,
/// anywhere in the list.
struct Event {
    enum class Kind {
        // The search. These tell the item's `live` options, and the `branch` of so many `branches`.
        assume,      ///< the option is taken because the settings say so
        choose,      ///< the item is to be branched on; with one branch, the move is forced
        dead_end,    ///< the item has too few options left
        try_option,  ///< the option is taken, for the item
        skip,        ///< an item with a multiplicity goes on without the option
        undo,        ///< a try or a skip has been taken back
        solution,
        filtered,  ///< the filter has refused a solution
        // The links.
        cover,  ///< the item's head leaves its list; its options will be hidden
        uncover,
        purify,  ///< the option has coloured the item; those that disagree will be hidden
        unpurify,
        hide,  ///< the option's nodes will be unlinked, except that of the item, if there is one
        unhide,
        unlink,  ///< the option's node leaves the item's list
        relink,
    };

    Kind kind = Kind::solution;
    std::optional<Item> item{};
    std::optional<Option> option{};
    /// `branch` counts from 1.
    std::uint32_t live = 0, branch = 0, branches = 0;
};

/// For Settings::observer. What it throws ends the search, and reaches the caller.
using Observer = std::function<void(const Event&)>;

}  // namespace gavotte

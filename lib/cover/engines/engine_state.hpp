#pragma once

#include "branching.hpp"

namespace gavotte::detail {

/// What is left of a problem as a search narrows it, in the data structure of one engine. An option
/// is *live* until it is taken, banned, or ruled out by those that are taken. Every change has an
/// undo, to be called in reverse order.
class EngineState {
public:
    EngineState() = default;
    EngineState(const EngineState&) = delete;
    EngineState& operator=(const EngineState&) = delete;
    virtual ~EngineState() = default;

    /// The item to branch on, as branching.hpp defines it.
    virtual Choice choose() = 0;
    /// Appends the live options of that item, in rising order.
    virtual void list(Index item, std::vector<Index>& options) const = 0;
    /// The first of those; if the move is forced, any will do.
    virtual Index lowest(Choice choice) const = 0;
    /// Appends every live option, in rising order.
    virtual void list_all(std::vector<Index>& options) const = 0;
    /// How many those are, if the engine can tell at once; otherwise `none`.
    virtual Index live_count() const { return none; }
    /// Roughly the processor cycles that it has used, if it keeps count; otherwise 0.
    virtual std::uint64_t cycles() const { return 0; }

    /// Sets an ordinary item aside with all its options, so that each of them can be taken in turn.
    virtual void cover(Index item) = 0;
    virtual void uncover(Index item) = 0;

    /// Sets one live option aside.
    virtual void ban(Index option) = 0;
    virtual void unban(Index option) = 0;

    /// Takes an option that was just set aside: with the item `covered`, or alone if that is
    /// `none`.
    virtual void take(Index option, Index covered) = 0;
    virtual void untake(Index option, Index covered) = 0;
};

}  // namespace gavotte::detail

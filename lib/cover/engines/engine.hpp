#pragma once

#include "matrix.hpp"

namespace gavotte::detail {

/// The item to branch on, and the number of ways to go on from it.
struct Choice {
    Index item = none;
    Index degree = none;

    bool solved() const { return item == none; }
    bool dead_end() const { return degree == 0; }
    bool forced() const { return degree == 1; }
};

/// What is left of a problem as a search narrows it. An option is *live* until it is taken, banned,
/// or ruled out by one that is taken. Every change has an undo, to be called in the reverse order.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// Any item of degree 0 or 1; or else the one of least degree, the lowest among equals.
    virtual Choice choose() = 0;
    /// Appends the live options of an item, in rising order.
    virtual void list(Index item, std::vector<Index>& options) const = 0;

    /// Sets an item aside with all its options, so that each of them can be taken in turn.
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

#pragma once

#include <stdexcept>

#include "tree/progress.hpp"
#include "tree/subtrees.hpp"

namespace gavotte::detail {

/// What a method has done in one turn.
struct TurnResult {
    /// New solutions for the caller. A method that only counts them adds to `progress` instead.
    std::vector<Solution> solutions{};
    Progress progress{};
    Effort effort = 0;
    /// Whether there are certainly no more solutions after these.
    bool is_last = false;
    /// Whether the method is of no more use. Only those that work beside the tree may give up.
    bool has_given_up = false;
    /// From a method that counts by itself: how many solutions it now knows of in all. In its last
    /// turn, that is the exact number.
    std::optional<Count> total{};
    /// From a method that can guess it: how much of its whole search it has done, from 0 to 1.
    double fraction_done = 0;

    /// Makes it empty, but keeps its memory.
    void clear() {
        solutions.clear();
        progress = {};
        effort = 0;
        is_last = has_given_up = false;
        total.reset();
        fraction_done = 0;
    }
};

/// Which solutions a search for the cheapest still wants.
struct Cutoff {
    /// Only those that cost less.
    WideCost limit = unbounded;
    /// If set, it costs just under the limit. Those that cost as much as it are wanted only if they
    /// come before it in the tree's order.
    std::optional<Solution> incumbent{};
    /// All that cost less than this are known already.
    WideCost floor = 0;
    /// How many solutions the caller wants in the end.
    std::uint64_t wanted = 1;
};

/// A way to find the solutions of a problem, which works in short turns. Between the turns, the
/// driver checks the limits, saves checkpoints and reports progress.
class Method {
public:
    static constexpr Effort no_budget = std::numeric_limits<Effort>::max();

    Method() = default;
    Method(const Method&) = delete;
    Method& operator=(const Method&) = delete;
    virtual ~Method() = default;

    /// Goes on from where it left off, and fills in an empty `turn`. It returns once it has spent
    /// about `budget`, or sooner: the turns of the tree are shorter than any budget. A method whose
    /// turns can last more than a moment must also watch a Stopper.
    ///
    /// A budget of 0 only collects what the method's own threads have found, and tells it that the
    /// caller is about to need a core for itself.
    virtual void take_turn(Effort budget, TurnResult& turn) = 0;

    // A method may ignore these two hints.

    /// Another method has found this solution, so this one need not.
    virtual void exclude(const Solution& /*solution*/) {}
    /// From now on, only these solutions are wanted.
    virtual void set_cutoff(const Cutoff& /*cutoff*/) {}

    /// For a checkpoint: the subtrees that are still to be searched, in order. It adds to
    /// `progress` what it has done since its last turn.
    virtual std::vector<Subtrees> remaining(Progress& /*progress*/) {
        throw std::logic_error("this method cannot be saved in a checkpoint");
    }
};

}  // namespace gavotte::detail

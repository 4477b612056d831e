#pragma once

#include "network.hpp"

namespace gavotte::sudoku {

/// Narrows a state by all the constraints of a network, until none has more to remove.
class Propagator {
public:
    /// The network must outlive it.
    explicit Propagator(const Network& network);

    /// Both return false if there is no solution. The second is for a state that has already been
    /// narrowed, in which some slots then keep only some digits.
    bool narrow_all(Mask* state);
    bool restrict(Mask* state, std::span<const int> slots, Mask kept);

    /// After a failure, the cells that were to blame.
    std::span<const int> culprits() const { return culprits_; }
    /// A rough model of the time so far, which is the same on every run.
    std::uint64_t nanoseconds() const { return nanoseconds_; }

private:
    bool propagate();
    bool notice_changes();
    bool run(std::size_t constraint);
    bool narrow_unit(const Network::Unit& unit);
    void tell_viewers(const Network::Unit& unit, Mask required);

    const Network& network_;
    Mask* state_ = nullptr;
    std::vector<Mask> noticed_;       // the slots when changes were last looked for
    std::vector<std::uint64_t> due_;  // a bit for each constraint that must run
    std::span<const int> culprits_;
    int empty_cell_ = 0;
    std::uint64_t nanoseconds_ = 0;
};

}  // namespace gavotte::sudoku

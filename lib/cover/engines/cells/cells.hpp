#pragma once

#include "engines/engine_state.hpp"
#include "item_queue.hpp"
#include "model/needs.hpp"

namespace gavotte::detail {

/// Sparse sets, which Knuth calls dancing cells (The Art of Computer Programming, 7.2.2.3).
///
/// Each item has a run of slots for its entries, with the live ones first:
///
///     [ 7  2  9 | 4  5 ]        three are live; 4 was hidden after 5
///
/// An entry is hidden by swapping it with the last live one. To undo that, the run just grows back.
class Cells final : public EngineState {
public:
    Cells(const Matrix& matrix, ItemRanker ranker);

    Choice choose() override;
    void list(Index item, std::vector<Index>& options) const override;
    Index lowest(Choice choice) const override;
    void list_all(std::vector<Index>& options) const override;
    Index live_count() const override { return live_count_; }
    std::uint64_t cycles() const override { return 22 * hidden_entries_; }

    void cover(Index item) override;
    void uncover(Index /*item*/) override { undo(); }

    void ban(Index option) override;
    void unban(Index /*option*/) override { undo(); }

    void take(Index option, Index covered) override;
    void untake(Index option, Index covered) override;

    // For the methods that choose their own moves.
    struct Slot {
        Index number, option;  // the number of the entry in the matrix, and its option
    };
    /// The live entries of an item, in no order.
    std::span<const Slot> slots_of(Index item) const {
        return {slots_.data() + runs_[item].first, runs_[item].live};
    }
    /// In no order.
    std::span<const Index> live_options() const { return {options_.data(), live_count_}; }
    bool is_live(Index option) const { return place_of_[option] < live_count_; }
    const Needs& needs() const { return needs_; }

private:
    struct Run {
        Index first = 0, live = 0;
    };
    struct OldStart {
        Index item, start;
        std::size_t changes;  // how many were in force when the start was moved
    };

    void hide_others(Matrix::Entry entry);
    void hide(Index option);
    void undo();

    const Matrix& matrix_;
    ItemRanker ranker_;
    Needs needs_;
    ItemQueue queue_;
    std::vector<Index>
        maybe_urgent_;            // items that were left with one option; choose() looks here first
    std::vector<Run> runs_;       // one for each item
    std::vector<Slot> slots_;     // one for each entry
    std::vector<Index> slot_of_;  // by entry
    // The options are a sparse set too. Past the live ones lie the hidden, the latest first, which
    // is the order in which undo() needs them.
    std::vector<Index> options_;
    std::vector<Index> place_of_;  // by option
    Index live_count_ = 0;
    std::uint64_t hidden_entries_ = 0;  // ever
    std::vector<Index> marks_;          // the live count before each change

    // For lowest(), if there are multiplicities.
    std::vector<Index> sorted_options_;         // by slot, as they were before any was hidden
    mutable std::vector<Index> scan_starts_;    // by item: no option before this slot is live
    mutable std::vector<OldStart> old_starts_;  // for undo()
};

}  // namespace gavotte::detail

#pragma once

#include "engines/engine_state.hpp"
#include "kernel.hpp"
#include "packer.hpp"

namespace gavotte::detail {

/// The whole problem as a bit matrix. Taking an option masks a fresh copy of the state, and
/// choosing counts the live options of several items with each instruction.
class Bits : public EngineState {
public:
    /// Throws std::length_error if the problem is too big.
    Bits(const Matrix& matrix, ItemRanker ranker);

    Choice choose() override;
    void list(Index item, std::vector<Index>& options) const override;
    Index lowest(Choice choice) const override;
    void list_all(std::vector<Index>& options) const override;
    Index live_count() const override;
    std::uint64_t cycles() const override { return choices_ * step_cycles_; }

    // Taking any of the item's options rules out the others.
    void cover(Index /*item*/) override {}
    void uncover(Index /*item*/) override {}

    void ban(Index option) override { flip(option); }
    void unban(Index option) override { flip(option); }

    void take(Index option, Index covered) override;
    void untake(Index /*option*/, Index /*covered*/) override { top_ -= bits_.state_words; }

private:
    const Word* state() const { return states_.data() + top_; }
    std::size_t place_of_item(Index item) const;
    const Word* keep_row(Index place);
    void flip(Index option) { states_[top_ + place_of_[option] / 64] ^= bit(place_of_[option]); }

    const Kernel& kernel_ = kernel();
    Packer packer_;
    BitMatrix bits_;
    std::vector<Index> place_of_;  // by option
    Words keep_rows_;
    std::vector<Index> keep_row_at_;  // by place, or `none`
    Words states_;                    // one for each option taken, after the first
    std::size_t top_ = 0;
    std::size_t last_chosen_ = 0;  // the place of that item
    std::uint64_t choices_ = 0, step_cycles_ = 0;
};

}  // namespace gavotte::detail

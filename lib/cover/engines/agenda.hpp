#pragma once

#include "branching.hpp"

namespace gavotte::detail {

/// The least of all the items' bids, at a cost that depends only on how many items have changed.
/// Items are grouped in blocks, and the blocks play a tournament.
class Agenda {
public:
    explicit Agenda(Index items)
        : items_(items),
          blocks_(items / block_size + 1),
          winners_(std::size_t{2} * blocks_),
          is_stale_(blocks_),
          stale_(blocks_ + 1) {
        for (Index block = blocks_; block-- > 0;) touch(block * block_size);
    }

    /// Notes that the item's bid may have changed.
    void touch(Index item) {
        const Index block = item / block_size;
        stale_[stale_count_] = block;
        stale_count_ += 1 - is_stale_[block];
        is_stale_[block] = 1;
    }

    /// Any urgent bid, or else the least.
    template <class BidOf>
    Bid best(const BidOf& bid_of) {
        for (; stale_count_ > 0; --stale_count_) {
            const Index block = stale_[stale_count_ - 1];
            const Index end = std::min(items_, (block + 1) * block_size);
            Bid least;
            for (Index item = block * block_size; item < end; ++item)
                if (const Bid bid = bid_of(item); bid.rank < least.rank) least = bid;
            if (least.is_urgent()) return least;
            is_stale_[block] = 0;
            replay(blocks_ + block, least);
        }
        return winners_[1];
    }

private:
    static constexpr Index block_size = 16;

    void replay(std::size_t match, Bid winner) {
        for (; match > 0; match /= 2) {
            Bid& old = winners_[match];
            if (old.rank == winner.rank && old.item == winner.item) return;
            old = winner;
            winner = std::min(winner, winners_[match ^ 1]);
        }
    }

    Index items_;
    Index blocks_;
    std::vector<Bid> winners_;  // match m is played between the winners of 2m and 2m + 1
    std::vector<Index> is_stale_;
    std::vector<Index> stale_;
    std::size_t stale_count_ = 0;
};

}  // namespace gavotte::detail

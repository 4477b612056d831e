#pragma once

#include "engines/branching.hpp"

namespace gavotte::detail {

/// A priority queue of items, whose cost depends only on how many have changed since it was last
/// asked. Items are grouped in blocks. A block that has changed is scanned for its least priority,
/// and a tournament tree over the blocks holds the least of all.
class ItemQueue {
public:
    explicit ItemQueue(Index items)
        : items_(items),
          blocks_(items / block_size + 1),
          winners_(std::size_t{2} * blocks_),
          is_stale_(blocks_),
          stale_(blocks_) {
        for (Index block = blocks_; block-- > 0;) touch(block * block_size);
    }

    /// Notes that the item's priority may have changed.
    void touch(Index item) {
        const Index block = item / block_size;
        if (is_stale_[block] != 0) return;
        stale_[stale_count_++] = block;
        is_stale_[block] = 1;
    }

    /// Any urgent priority, or else the least.
    template <class BidOf>
    Priority best(const BidOf& priority_of) {
        for (; stale_count_ > 0; --stale_count_) {
            const Index block = stale_[stale_count_ - 1];
            const Index end = std::min(items_, (block + 1) * block_size);
            Priority least;
            for (Index item = block * block_size; item < end; ++item)
                if (const Priority priority = priority_of(item); priority.rank < least.rank)
                    least = priority;
            if (least.is_urgent()) return least;
            is_stale_[block] = 0;
            replay(blocks_ + block, least);
        }
        return winners_[1];
    }

private:
    static constexpr Index block_size = 16;

    void replay(std::size_t match, Priority winner) {
        for (; match > 0; match /= 2) {
            Priority& old = winners_[match];
            if (old.rank == winner.rank && old.item == winner.item) return;
            old = winner;
            winner = std::min(winner, winners_[match ^ 1]);
        }
    }

    Index items_;
    Index blocks_;
    std::vector<Priority> winners_;  // match m is played between the winners of 2m and 2m + 1
    std::vector<Index> is_stale_;
    std::vector<Index> stale_;
    std::size_t stale_count_ = 0;
};

}  // namespace gavotte::detail

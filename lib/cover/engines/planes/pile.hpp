#pragma once

#include "plane_matrix.hpp"

namespace gavotte::detail {

using Block = std::vector<Plane>;

/// A stack of the nodes that wait for their next step, packed into blocks with no idle lanes.
class Pile {
public:
    /// Empties it, and sets the planes in a block.
    void reset(std::size_t block_size);

    /// Adds the nodes in some lanes of a block.
    void push(const Block& block, const Plane& lanes);
    /// Swaps a block for one of the latest nodes, and gives its lanes that hold a node: all of
    /// them, if it has so many.
    Plane pop(Block& block);

    std::size_t planes_held() const { return (full_ + 1) * block_size_; }

private:
    void make_room();

    std::vector<Block> blocks_;  // the full ones, the one being filled, and spare ones
    std::size_t block_size_ = 0, full_ = 0;
    std::size_t filled_ = 0;  // lanes
};

}  // namespace gavotte::detail

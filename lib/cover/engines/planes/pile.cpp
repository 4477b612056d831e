#include "pile.hpp"

#include <simd/pack.hpp>

#include <bit>
#include <utility>

namespace gavotte::detail {

void Pile::reset(std::size_t block_size) {
    block_size_ = block_size;
    full_ = filled_ = 0;
    make_room();
}

void Pile::make_room() {
    if (blocks_.size() < full_ + 2) blocks_.resize(full_ + 2);
    for (const std::size_t i : {full_, full_ + 1})
        if (blocks_[i].size() < block_size_) blocks_[i].resize(block_size_);
}

void Pile::push(const Block& block, const Plane& lanes) {
    simd::pack(block[0].words.data(), block_size_, lanes.words,
               {blocks_[full_][0].words.data(), blocks_[full_ + 1][0].words.data(), filled_});
    for (const Word word : lanes.words) filled_ += std::popcount(word);
    if (filled_ < plane_lanes) return;
    filled_ -= plane_lanes;
    ++full_;
    make_room();
}

Plane Pile::pop(Block& block) {
    const std::size_t count = full_ > 0 ? plane_lanes : std::exchange(filled_, 0);
    if (full_ > 0) {
        --full_;
        std::swap(blocks_[full_], blocks_[full_ + 1]);
        std::swap(blocks_[full_ + 1], block);
    } else {
        std::swap(blocks_[0], block);
    }
    make_room();
    Plane lanes;
    for (std::size_t w = 0; 64 * w < count; ++w)
        lanes.words[w] = count - 64 * w >= 64 ? ~Word{} : (Word{1} << count % 64) - 1;
    return lanes;
}

}  // namespace gavotte::detail

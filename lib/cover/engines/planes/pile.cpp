#include "pile.hpp"

#include <simd/target.hpp>

#include <bit>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace gavotte::detail {
namespace {

/// One word of every plane of a block, whose bits under a mask are added to another block.
struct Transfer {
    const Word* from;
    Word mask;
    Word* low;   // where the first bit goes,
    int shift;   // and its place in that word
    Word* high;  // the next word, or null if the bits do not reach it
    std::size_t planes;
};

template <class Extract>
[[gnu::always_inline]] inline void transfer_with(const Transfer& transfer, const Extract& extract) {
    const auto [from, mask, low, shift, high, planes] = transfer;
    const std::size_t end = planes * plane_words;
    if (shift == 0) {
        for (std::size_t at = 0; at < end; at += plane_words) low[at] = extract(from[at]);
    } else if (high == nullptr) {
        for (std::size_t at = 0; at < end; at += plane_words) low[at] |= extract(from[at]) << shift;
    } else {
        for (std::size_t at = 0; at < end; at += plane_words) {
            const Word bits = extract(from[at]);
            low[at] |= bits << shift;
            high[at] = bits >> (64 - shift);
        }
    }
}

/// Moves the bits under a mask to the low end, with six shifts (Hacker's Delight, 7-4). A bit must
/// move by the number of gaps below it, and shift k moves those for which that number has bit k.
class Shifts {
public:
    explicit Shifts(Word mask) : mask_(mask) {
        int rank = 0;
        for (Word left = mask; left != 0; left &= left - 1, ++rank) {
            int place = std::countr_zero(left);
            for (int k = 0, distance = place - rank; k < 6; place -= distance & 1 << k++)
                moving_[k] |= Word{(distance >> k & 1) != 0} << place;
        }
    }

    Word operator()(Word word) const {
        word &= mask_;
        for (int k = 0; k < 6; ++k) word = (word & ~moving_[k]) | (word & moving_[k]) >> (1 << k);
        return word;
    }

private:
    Word mask_;
    std::array<Word, 6> moving_{};
};

#ifdef __x86_64__
struct Pext {
    [[gnu::target("bmi2")]] Word operator()(Word word) const { return _pext_u64(word, mask); }
    Word mask;
};

[[gnu::target("bmi2"), gnu::flatten]] void transfer_by_pext(const Transfer& transfer) {
    transfer_with(transfer, Pext{transfer.mask});
}
#endif

void carry_out(const Transfer& transfer) {
#ifdef __x86_64__
    static const bool fast = simd::has_fast_pext();
    if (fast) return transfer_by_pext(transfer);
#endif
    transfer_with(transfer, Shifts(transfer.mask));
}

}  // namespace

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
    const auto word_at = [&](std::size_t lane) {
        return &blocks_[full_ + lane / plane_lanes][0].words[lane % plane_lanes / 64];
    };
    for (std::size_t w = 0; w < plane_words; ++w) {
        const int count = std::popcount(lanes.words[w]), shift = static_cast<int>(filled_ % 64);
        if (count == 0) continue;
        carry_out({&block[0].words[w], lanes.words[w], word_at(filled_), shift,
                   shift + count > 64 ? word_at(filled_ + 64) : nullptr, block_size_});
        filled_ += count;
        if (filled_ < plane_lanes) continue;
        filled_ -= plane_lanes;
        ++full_;
        make_room();
    }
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

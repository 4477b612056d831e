// With eight words to a plane, it is quicker to pack them all at once than to run PEXT on each.
#ifdef __x86_64__
#include <immintrin.h>

#include <algorithm>
#include <bit>

#include "simd/pack.hpp"
#include "simd/target.hpp"

GAVOTTE_BEGIN_AVX512
namespace gavotte::simd::avx512 {
namespace {

using Words = Word __attribute__((vector_size(64)));

Words choose(Words mask, Words yes, Words no) {
    return Words(_mm512_ternarylogic_epi64(__m512i(no), __m512i(yes), __m512i(mask), 0xd8));
}

Words permute(Words words, Words sources) {
    return Words(_mm512_maskz_permutexvar_epi64(0xff, __m512i(sources), __m512i(words)));
}

#include "squeeze.inc"

/// Squeezes each word of a plane, and rotates it so that its bits have their final places within a
/// word. Each word of the result is then put together from pieces of those. Lanes that pass the end
/// of the plane come round to its start, from where the next block takes them.
class Packer {
public:
    Packer(Words lanes, std::size_t filled) : squeeze_(lanes) {
        for (std::size_t w = 0, lane = filled; w < 8; lane += std::popcount(lanes[w++])) {
            const Word bits = squeeze_.result_mask()[w];
            rotations_[w] = lane % 64;
            add_piece(lane / 64 % 8, w, bits << lane % 64);
            add_piece((lane / 64 + 1) % 8, w, bits >> 1 >> (63 - lane % 64));
        }
        for (std::size_t w = 0; w < filled / 64; ++w) is_filled_[w] = ~Word{};
        is_filled_[filled / 64] = (Word{1} << filled % 64) - 1;
    }

    /// Packs some planes, from number `at`. `next` is null if no lane reaches the next block.
    template <std::size_t Planes>
    [[gnu::always_inline]] void pack(const Words* from, Words* to, Words* next,
                                     std::size_t at) const {
        Words rotated[Planes], packed[Planes];
        GAVOTTE_UNROLL
        for (std::size_t i = 0; i < Planes; ++i) {
            rotated[i] = Words(_mm512_maskz_rolv_epi64(0xff, __m512i(squeeze_(from[at + i])),
                                                       __m512i(rotations_)));
            packed[i] = permute(rotated[i], sources_[0]);
        }
        for (int piece = 1; piece < most_pieces_; ++piece) {
            GAVOTTE_UNROLL
            for (std::size_t i = 0; i < Planes; ++i)
                packed[i] = choose(masks_[piece], permute(rotated[i], sources_[piece]), packed[i]);
        }
        GAVOTTE_UNROLL
        for (std::size_t i = 0; i < Planes; ++i) {
            if (next != nullptr) next[at + i] = packed[i];
            to[at + i] = choose(is_filled_, to[at + i], packed[i]);
        }
    }

private:
    void add_piece(std::size_t word, std::size_t source, Word mask) {
        if (mask == 0) return;
        const int piece = pieces_[word]++;
        sources_[piece][word] = source;
        masks_[piece][word] = mask;
        most_pieces_ = std::max(most_pieces_, piece + 1);
    }

    Squeeze squeeze_;
    Words rotations_{}, is_filled_{};
    Words sources_[8]{}, masks_[8]{};  // of the first piece of each word, the second, and so on
    int pieces_[8]{}, most_pieces_ = 0;
};

void pack(const Word* block, std::size_t planes, const std::array<Word, 8>& lanes,
          Vacancy vacancy) {
    std::size_t end = vacancy.filled;
    for (const Word word : lanes) end += std::popcount(word);
    const Packer packer(Words(_mm512_loadu_si512(lanes.data())), vacancy.filled);
    const auto* const from = reinterpret_cast<const Words*>(block);
    auto* const to = reinterpret_cast<Words*>(vacancy.block);
    auto* const next = end > 512 ? reinterpret_cast<Words*>(vacancy.next_block) : nullptr;
    std::size_t at = 0;
    for (; at + 8 <= planes; at += 8) packer.pack<8>(from, to, next, at);
    for (; at < planes; ++at) packer.pack<1>(from, to, next, at);
}

}  // namespace
}  // namespace gavotte::simd::avx512
GAVOTTE_END_TARGET

void gavotte::simd::pack(const Word* block, std::size_t planes, const std::array<Word, 8>& lanes,
                         Vacancy to) {
    avx512::pack(block, planes, lanes, to);
}
#endif

#include "simd/pack.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "simd/target.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace gavotte::simd {
namespace {

/// Planes are packed so many at a time, which stay in the fastest cache for all of their words.
constexpr std::size_t slice_planes = 128;

/// Calls `step(from, low, high)` with those words of each plane in turn. Within a run of eight
/// planes, every address is a pointer plus a constant.
template <std::size_t Width>
[[gnu::always_inline]] inline void for_each_plane(std::size_t planes, const Word* from, Word* low,
                                                  Word* high, auto step) {
    constexpr std::size_t run = 8 * Width;
    for (; planes >= 8; planes -= 8, from += run, low += run, high += run) {
        GAVOTTE_UNROLL
        for (std::size_t at = 0; at < run; at += Width) step(from[at], low[at], high[at]);
    }
    for (std::size_t at = 0; at < planes * Width; at += Width) step(from[at], low[at], high[at]);
}

/// `Extract{mask}(word)` gives the bits of the word that are under the mask, side by side.
template <class Extract, std::size_t Width>
[[gnu::always_inline]] inline void append_slice(const Word* from, std::size_t planes,
                                                const std::array<Word, Width>& lanes, Vacancy to) {
    const auto word_at = [&](std::size_t lane) {
        return (lane < 64 * Width ? to.block : to.next_block) + lane / 64 % Width;
    };
    for (std::size_t w = 0, lane = to.filled; w < Width; ++w) {
        const std::size_t count = std::popcount(lanes[w]), shift = lane % 64;
        if (count == 0) continue;
        const Extract extract{lanes[w]};
        const auto run = [&](auto step) {
            for_each_plane<Width>(planes, from + w, word_at(lane), word_at(lane + 64), step);
        };
        if (shift == 0)
            run([=](Word word, Word& low, Word&) { low = extract(word); });
        else if (shift + count <= 64)
            run([=](Word word, Word& low, Word&) { low |= extract(word) << shift; });
        else
            run([=](Word word, Word& low, Word& high) {
                const Word bits = extract(word);
                low |= bits << shift;
                high = bits >> (64 - shift);
            });
        lane += count;
    }
}

Vacancy skip_words(Vacancy to, std::size_t words) {
    return {to.block + words, to.next_block + words, to.filled};
}

#ifdef __x86_64__
struct Pext {
    [[gnu::target("bmi2")]] Word operator()(Word word) const { return _pext_u64(word, mask); }
    Word mask;
};

template <std::size_t Width>
[[gnu::target("bmi2,popcnt"), gnu::flatten]] void pack_by_pext(const Word* block,
                                                               std::size_t planes,
                                                               const std::array<Word, Width>& lanes,
                                                               Vacancy to) {
    for (std::size_t first = 0; first < planes; first += slice_planes)
        append_slice<Pext>(block + first * Width, std::min(slice_planes, planes - first), lanes,
                           skip_words(to, first * Width));
}
#endif

using Words = Word __attribute__((vector_size(16)));

Words choose(Words mask, Words yes, Words no) { return no ^ (mask & (yes ^ no)); }

#include "squeeze.inc"

struct AlreadySqueezed {
    explicit AlreadySqueezed(Word /*mask*/) {}
    Word operator()(Word word) const { return word; }
};

template <std::size_t Width>
void pack_by_shifts(const Word* block, std::size_t planes, const std::array<Word, Width>& lanes,
                    Vacancy to) {
    for (std::size_t first = 0; first < planes; first += slice_planes) {
        const std::size_t count = std::min(slice_planes, planes - first);
        Word squeezed[slice_planes * Width];
        for (std::size_t w = 0; w < Width; w += 2) {
            const Squeeze squeeze(Words{lanes[w], lanes[w + 1]});
            const Word* const from = block + first * Width;
            for (std::size_t at = w; at < count * Width; at += Width) {
                const Words two = squeeze(Words{from[at], from[at + 1]}) & squeeze.result_mask();
                std::memcpy(squeezed + at, &two, sizeof two);
            }
        }
        append_slice<AlreadySqueezed>(squeezed, count, lanes, skip_words(to, first * Width));
    }
}

template <std::size_t Width>
void pack_words(const Word* block, std::size_t planes, const std::array<Word, Width>& lanes,
                Vacancy to) {
#ifdef __x86_64__
    static const bool is_fast = has_fast_pext();
    if (is_fast) return pack_by_pext(block, planes, lanes, to);
#endif
    pack_by_shifts(block, planes, lanes, to);
}

}  // namespace

void pack(const Word* block, std::size_t planes, const std::array<Word, 2>& lanes, Vacancy to) {
    pack_words(block, planes, lanes, to);
}

void pack(const Word* block, std::size_t planes, const std::array<Word, 4>& lanes, Vacancy to) {
    pack_words(block, planes, lanes, to);
}

}  // namespace gavotte::simd

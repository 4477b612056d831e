#ifdef __x86_64__
#include <immintrin.h>

#include "kernel.hpp"

GAVOTTE_BEGIN_AVX2
namespace gavotte::sudoku::lanes {
namespace {

constexpr int width = 16;
using Lanes = Digits __attribute__((vector_size(2 * width)));

#include "conditions.inc"

LaneSet lanes_where(Condition condition) {
    const auto halves = __m256i(condition);
    return _mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1)));
}

/// Replaces each byte with the entry of the table that its low four bits name.
Lanes look_up(__m128i table, Lanes bytes) {
    return Lanes(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), __m256i(bytes)));
}

Lanes popcount(Lanes v) {
    const __m128i table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return Lanes(_mm256_maddubs_epi16(__m256i(look_up(table, v)), _mm256_set1_epi8(1))) + (v >> 14);
}

Lanes power_of_two(Lanes v) {
    const __m128i table = _mm_setr_epi8(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
    return look_up(table, v | (v ^ 8) << 8);
}

/// AVX2 shuffles bytes only within each half, so shuffle the vector and its swapped halves.
class Shuffle {
public:
    explicit Shuffle(Lanes sources) {
        const Lanes half = {0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8, 8, 8, 8, 8};
        const Lanes bytes = (sources & 7) * 0x0202 + 0x0100;
        const Condition same_half = equal(sources & 8, half);
        near_ = bytes | (~same_half & 0x8080);
        far_ = bytes | (same_half & 0x8080);
    }

    Lanes operator()(Lanes v) const {
        const __m256i swapped = _mm256_permute2x128_si256(__m256i(v), __m256i(v), 1);
        return Lanes(_mm256_shuffle_epi8(__m256i(v), __m256i(near_))) |
               Lanes(_mm256_shuffle_epi8(swapped, __m256i(far_)));
    }

private:
    Lanes near_, far_;
};

#include "solver.inc"

}  // namespace
}  // namespace gavotte::sudoku::lanes
GAVOTTE_END_TARGET

void gavotte::sudoku::lanes::run_avx2(const Batch& batch) { run_solver(batch); }
#endif

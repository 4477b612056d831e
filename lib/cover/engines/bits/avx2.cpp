#ifdef __x86_64__
#include <immintrin.h>

#include "kernel.hpp"

GAVOTTE_BEGIN_AVX2
namespace gavotte::detail {
namespace {

constexpr std::size_t width = 4;
constexpr double word_cycles = 4.5;
using Vector = std::int64_t __attribute__((vector_size(8 * width)));

/// Counts in each byte, by looking up its two halves.
Vector partial_count(Vector a, Vector b) {
    const __m256i table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i halves = _mm256_set1_epi8(0x0f);
    // The parts of `b` are the same for every item, and the asm keeps them out of the loop.
    __m256i low = __m256i(b) & halves, high = _mm256_srli_epi16(__m256i(b), 4) & halves;
    asm("" : "+x"(low), "+x"(high));
    return Vector(_mm256_shuffle_epi8(table, __m256i(a) & low)) +
           Vector(_mm256_shuffle_epi8(table, _mm256_srli_epi16(__m256i(a), 4) & high));
}

Vector widen(Vector counts) { return Vector(_mm256_sad_epu8(__m256i(counts), __m256i{})); }

Vector smaller(Vector a, Vector b) { return Vector(_mm256_min_pd(__m256d(a), __m256d(b))); }

Vector smaller_if(unsigned lanes, Vector a, Vector b) {
    alignas(32) static constexpr auto closed = [] {
        std::array<std::array<Word, width>, 16> table{};
        for (std::size_t open = 0; open < table.size(); ++open)
            for (std::size_t lane = 0; lane < width; ++lane)
                table[open][lane] = (open >> lane & 1) != 0 ? 0 : Key::closed;
        return table;
    }();
    return smaller(a, b | Vector(_mm256_load_pd(reinterpret_cast<const double*>(&closed[lanes]))));
}

Word least(Vector v) {
    v = smaller(v, __builtin_shufflevector(v, v, 2, 3, 0, 1));
    return smaller(v, __builtin_shufflevector(v, v, 1, 0, 3, 2))[0];
}

#include "sweep.inc"

}  // namespace
}  // namespace gavotte::detail
GAVOTTE_END_TARGET

const gavotte::detail::Kernel gavotte::detail::avx2_kernel{least_key, sweep_top_layer, word_cycles};
#endif

#ifdef __x86_64__
#include <immintrin.h>

#include "kernel.hpp"

GAVOTTE_BEGIN_AVX512_POPCOUNT
namespace gavotte::detail {
namespace {

constexpr std::size_t width = 8;
constexpr double word_cycles = 1.5;
using Vector = std::int64_t __attribute__((vector_size(8 * width)));

Vector partial_count(Vector a, Vector b) { return Vector(_mm512_popcnt_epi64(__m512i(a & b))); }
Vector widen(Vector counts) { return counts; }

Vector smaller_if(unsigned lanes, Vector a, Vector b) {
    return Vector(_mm512_mask_min_epi64(__m512i(a), lanes, __m512i(a), __m512i(b)));
}

Word least(Vector v) {
    v = smaller_if(0xff, v, __builtin_shufflevector(v, v, 4, 5, 6, 7, 0, 1, 2, 3));
    v = smaller_if(0xff, v, __builtin_shufflevector(v, v, 2, 3, 0, 1, 6, 7, 4, 5));
    return std::min(v[0], v[1]);
}

#include "sweep.inc"

}  // namespace
}  // namespace gavotte::detail
GAVOTTE_END_TARGET

const gavotte::detail::Kernel gavotte::detail::avx512_kernel{least_key, sweep_top_layer,
                                                             word_cycles};
#endif

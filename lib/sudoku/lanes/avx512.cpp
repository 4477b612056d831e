#ifdef __x86_64__
#include <immintrin.h>

#include "kernel.hpp"

GAVOTTE_BEGIN_AVX512
namespace gavotte::sudoku::lanes {
namespace {

using Plane = simd::Word __attribute__((vector_size(64)));

template <class Function, class Vector>
Vector fused(Vector a, Vector b, Vector c) {
    constexpr int table = Function::of(0xf0, 0xcc, 0xaa) & 0xff;
    if constexpr (sizeof(Vector) == sizeof(__m512i))
        return Vector(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), table));
    else
        return Vector(_mm256_ternarylogic_epi64(__m256i(a), __m256i(b), __m256i(c), table));
}

#include "boxes/whole.inc"

#include "kernel.inc"

}  // namespace
}  // namespace gavotte::sudoku::lanes
GAVOTTE_END_TARGET

const gavotte::sudoku::lanes::Kernel gavotte::sudoku::lanes::avx512_kernel = kernel;
#endif

#ifdef __x86_64__
#include <immintrin.h>

#include "kernel.hpp"

GAVOTTE_BEGIN_AVX2
namespace gavotte::sudoku::lanes {
namespace {

using Plane = simd::Word __attribute__((vector_size(32)));

template <class Function, class Vector>
Vector fused(Vector a, Vector b, Vector c) {
    return Function::of(a, b, c);
}

#include "boxes/whole.inc"

#include "kernel.inc"

}  // namespace
}  // namespace gavotte::sudoku::lanes
GAVOTTE_END_TARGET

const gavotte::sudoku::lanes::Kernel gavotte::sudoku::lanes::avx2_kernel = kernel;
#endif

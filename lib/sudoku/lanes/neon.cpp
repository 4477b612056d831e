#ifdef __aarch64__
#include <arm_neon.h>

#include "kernel.hpp"

namespace gavotte::sudoku::lanes {
namespace {

using Plane = simd::Word __attribute__((vector_size(16)));
using Half = std::uint16_t __attribute__((vector_size(16)));

template <class Function, class Vector>
Vector fused(Vector a, Vector b, Vector c) {
    return Function::of(a, b, c);
}

Half popcount(Half v) { return Half(vpaddlq_u8(vcntq_u8(uint8x16_t(v)))); }
bool is_zero(Half v) { return vmaxvq_u32(uint32x4_t(v)) == 0; }
int least(Half v) { return vminvq_u16(uint16x8_t(v)); }

#include "boxes/halves.inc"

#include "kernel.inc"

}  // namespace

const Kernel neon_kernel = kernel;

}  // namespace gavotte::sudoku::lanes
#endif

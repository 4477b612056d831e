#include "kernel.hpp"

namespace gavotte::sudoku::lanes {
namespace {

using Plane = simd::Word __attribute__((vector_size(16)));
using Half = std::uint16_t __attribute__((vector_size(16)));

template <class Function, class Vector>
Vector fused(Vector a, Vector b, Vector c) {
    return Function::of(a, b, c);
}

Half popcount(Half v) {
    v -= v >> 1 & 0x5555;
    v = (v & 0x3333) + (v >> 2 & 0x3333);
    return v * 0x1111 >> 12;
}

bool is_zero(Half v) { return (Plane(v)[0] | Plane(v)[1]) == 0; }
int least(Half v) { return std::min({v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]}); }

#include "boxes/halves.inc"

#include "kernel.inc"

}  // namespace

const Kernel portable_kernel = kernel;

}  // namespace gavotte::sudoku::lanes

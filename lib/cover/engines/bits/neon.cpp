#ifdef __aarch64__
#include <arm_neon.h>

#include "kernel.hpp"

namespace gavotte::detail {
namespace {

constexpr std::size_t width = 2;
constexpr double word_cycles = 4;
using Vector = std::int64_t __attribute__((vector_size(8 * width)));

Vector partial_count(Vector a, Vector b) { return Vector(vcntq_u8(uint8x16_t(a & b))); }
Vector widen(Vector counts) {
    return Vector(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(uint8x16_t(counts)))));
}

Vector smaller_if(unsigned lanes, Vector a, Vector b) {
    return (((Vector{1, 2} & lanes) != 0) & (b < a)) ? b : a;
}

Word least(Vector v) { return std::min(v[0], v[1]); }

#include "sweep.inc"

}  // namespace
}  // namespace gavotte::detail

const gavotte::detail::Kernel gavotte::detail::neon_kernel{least_key, sweep_top_layer, word_cycles};
#endif

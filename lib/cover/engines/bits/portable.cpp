#include "kernel.hpp"

namespace gavotte::detail {
namespace {

constexpr std::size_t width = 2;
constexpr double word_cycles = 16;
using Vector = std::int64_t __attribute__((vector_size(8 * width)));
using Unsigned = Word __attribute__((vector_size(8 * width)));

/// Adds up neighbouring fields of `size` bits; `mask` covers every other field.
Unsigned fold(Unsigned v, int size, Word mask) { return (v & mask) + (v >> size & mask); }

Vector partial_count(Vector a, Vector b) {
    const Unsigned pairs = fold(Unsigned(a & b), 1, 0x5555555555555555);
    return Vector(fold(fold(pairs, 2, 0x3333333333333333), 4, 0x0f0f0f0f0f0f0f0f));
}

Vector widen(Vector counts) {
    const Unsigned shorts = fold(Unsigned(counts), 8, 0x00ff00ff00ff00ff);
    return Vector(fold(fold(shorts, 16, 0x0000ffff0000ffff), 32, 0x00000000ffffffff));
}

Vector smaller_if(unsigned lanes, Vector a, Vector b) {
    return Vector{(lanes & 1) != 0 ? std::min(a[0], b[0]) : a[0],
                  (lanes & 2) != 0 ? std::min(a[1], b[1]) : a[1]};
}

Word least(Vector v) { return std::min(v[0], v[1]); }

#include "sweep.inc"

}  // namespace
}  // namespace gavotte::detail

const gavotte::detail::Kernel gavotte::detail::portable_kernel{least_key, sweep_top_layer,
                                                               word_cycles};

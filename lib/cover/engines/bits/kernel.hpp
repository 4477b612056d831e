#pragma once

#include <simd/target.hpp>

#include <cstring>

#include "sweep.hpp"

namespace gavotte::detail {

/// The inner loops of the bit engine, compiled for one instruction set.
struct Kernel {
    /// The priority of the item to branch on. It looks for an urgent one from the place `hint` on.
    Key (*least_key)(const BitMatrix& bits, const Word* state, std::size_t hint);
    /// Sweeps the subtree whose root is the first child of the top layer.
    void (*sweep)(Sweep& sweep);
    /// Roughly the cycles to count one word of eight items.
    double word_cycles;
};

extern const Kernel avx512_kernel, avx2_kernel, neon_kernel, portable_kernel;

inline const Kernel& kernel() {
    switch (simd::target()) {
#if defined(__x86_64__)
        case simd::Target::avx512: return simd::has_vector_popcount() ? avx512_kernel : avx2_kernel;
        case simd::Target::avx2: return avx2_kernel;
#elif defined(__aarch64__)
        case simd::Target::neon: return neon_kernel;
#endif
        default: return portable_kernel;
    }
}

}  // namespace gavotte::detail

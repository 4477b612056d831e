#pragma once

namespace gavotte::simd {

enum class Target { avx512, avx2, neon, portable };

/// The instruction set that kernels are to use.
Target target();

/// Whether kernels may use PEXT. AMD's processors before Zen 3 have it, but take a hundred times
/// as long.
bool has_fast_pext();

/// Whether kernels may use GAVOTTE_BEGIN_AVX512_POPCOUNT. The first processors with AVX-512 cannot
/// count the bits of a vector.
bool has_vector_popcount();

}  // namespace gavotte::simd

// Code between GAVOTTE_BEGIN_AVX512 or GAVOTTE_BEGIN_AVX2 and GAVOTTE_END_TARGET may use that
// instruction set. It must stand in a namespace of its own, and every header must be included
// above it: the linker keeps one copy of each inline function, which has to run on any processor.
// A compiler flag on the whole file could not make that distinction. GCC leaves lambdas out of
// the target, so vectors must not pass through them.
#define GAVOTTE_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define GAVOTTE_BEGIN_TARGET(features) \
    GAVOTTE_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define GAVOTTE_END_TARGET GAVOTTE_PRAGMA(clang attribute pop)
#else
#define GAVOTTE_BEGIN_TARGET(features) \
    GAVOTTE_PRAGMA(GCC push_options) GAVOTTE_PRAGMA(GCC target(features))
#define GAVOTTE_END_TARGET GAVOTTE_PRAGMA(GCC pop_options)
#endif

#define GAVOTTE_BEGIN_AVX2 GAVOTTE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
// clang-format off
#define GAVOTTE_BEGIN_AVX512 GAVOTTE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")
#define GAVOTTE_BEGIN_AVX512_POPCOUNT GAVOTTE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq")
// clang-format on

// Asks for the loop that follows to be unrolled whole, so that its indices become constants.
#define GAVOTTE_UNROLL GAVOTTE_PRAGMA(GCC unroll 16)

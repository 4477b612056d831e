#pragma once

#include <string_view>

namespace gavotte {

/// The instruction set in use: "avx512", "avx2", "neon" or "portable". It is the best one that the
/// processor has, unless the environment variable GAVOTTE_SIMD names another. If that one is
/// unknown or missing here, this call and every search that needs it throw std::runtime_error.
std::string_view instruction_set();

}  // namespace gavotte

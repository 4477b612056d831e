#pragma once

#include <cstdint>

namespace gavotte {

/// A machine word: 64 bits of a set, or one digit of a big number.
using Word = std::uint64_t;
/// It holds any sum or product of two words.
using DoubleWord = __uint128_t;

}  // namespace gavotte

// A plane is a few words with one bit, or lane, for each search. A block of planes holds the whole
// state of those searches. As searches end, the others are packed together into full blocks.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gavotte::simd {

using Word = std::uint64_t;

/// Where packed lanes go: after the `filled` lanes of one block, and on into the next.
struct Vacancy {
    Word* block;
    Word* next_block;
    std::size_t filled;
};

/// Copies some lanes of a block, in order and with no gaps. The lanes after those are unspecified.
/// Do not write to them between calls: the next call may OR into them.
void pack(const Word* block, std::size_t planes, const std::array<Word, 2>& lanes, Vacancy to);
void pack(const Word* block, std::size_t planes, const std::array<Word, 4>& lanes, Vacancy to);
/// This one needs AVX-512, and planes that are aligned for it.
void pack(const Word* block, std::size_t planes, const std::array<Word, 8>& lanes, Vacancy to);

}  // namespace gavotte::simd

// `Boxes` as one 256-bit vector, for AVX2 and AVX-512.

using Boxes = std::uint16_t __attribute__((vector_size(32)));

constexpr Boxes spare_lanes{0, 0, 0, 0xffff, 0,      0,      0,      0xffff,
                            0, 0, 0, 0xffff, 0xffff, 0xffff, 0xffff, 0xffff};

inline Boxes splat(int value) { return Boxes{} + static_cast<std::uint16_t>(value); }
inline Boxes equal(Boxes a, Boxes b) { return Boxes(a == b); }
inline Boxes smaller(Boxes a, Boxes b) { return a < b ? a : b; }

inline Boxes popcount(Boxes v) {
    const __m128i table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const __m256i bytes = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), __m256i(v));
    return Boxes(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1))) + (v >> 14);
}

template <int N>
Boxes from_right(Boxes v) {
    constexpr int a = N, b = (N + 1) % 3, c = (N + 2) % 3;
    return __builtin_shufflevector(v, v, a, b, c, 3, 4 + a, 4 + b, 4 + c, 7, 8 + a, 8 + b, 8 + c,
                                   11, 12 + a, 12 + b, 12 + c, 15);
}

template <int N>
Boxes from_below(Boxes v) {
    return Boxes(__builtin_shufflevector(__m256i(v), __m256i(v), N, (N + 1) % 3, (N + 2) % 3, 3));
}

inline bool is_zero(Boxes v) { return _mm256_testc_si256(__m256i(spare_lanes), __m256i(v)) != 0; }

inline int least(Boxes v) {
    const auto whole = __m256i(v);
    const __m128i half =
        _mm_min_epu16(_mm256_castsi256_si128(whole), _mm256_extracti128_si256(whole, 1));
    return _mm_cvtsi128_si32(_mm_minpos_epu16(half)) & 0xffff;
}

// `Boxes` as two 128-bit vectors. The file for the instruction set supplies `Half`, and
// `popcount`, `is_zero` and `least` of one.

struct Boxes {
    Half low, high;
};

inline Boxes operator&(Boxes a, Boxes b) { return {a.low & b.low, a.high & b.high}; }
inline Boxes operator|(Boxes a, Boxes b) { return {a.low | b.low, a.high | b.high}; }
inline Boxes operator+(Boxes a, Boxes b) { return {a.low + b.low, a.high + b.high}; }
inline Boxes operator-(Boxes a, Boxes b) { return {a.low - b.low, a.high - b.high}; }
inline Boxes operator~(Boxes v) { return {~v.low, ~v.high}; }
inline Boxes operator<<(Boxes v, int bits) { return {v.low << bits, v.high << bits}; }

inline Boxes splat(int value) {
    const Half half = Half{} + static_cast<std::uint16_t>(value);
    return {half, half};
}

inline Boxes equal(Boxes a, Boxes b) { return {Half(a.low == b.low), Half(a.high == b.high)}; }
inline Half smaller(Half a, Half b) { return a < b ? a : b; }
inline Boxes smaller(Boxes a, Boxes b) { return {smaller(a.low, b.low), smaller(a.high, b.high)}; }
inline Boxes popcount(Boxes v) { return {popcount(v.low), popcount(v.high)}; }

template <int N>
Boxes from_right(Boxes v) {
    constexpr int a = N, b = (N + 1) % 3, c = (N + 2) % 3;
    return {__builtin_shufflevector(v.low, v.low, a, b, c, 3, 4 + a, 4 + b, 4 + c, 7),
            __builtin_shufflevector(v.high, v.high, a, b, c, 3, 4, 5, 6, 7)};
}

template <int N>
Boxes from_below(Boxes v) {
    using TwoBands = std::uint64_t __attribute__((vector_size(16)));
    const auto low = TwoBands(v.low), high = TwoBands(v.high);
    return {Half(__builtin_shufflevector(low, high, N, (N + 1) % 3)),
            Half(__builtin_shufflevector(low, high, (N + 2) % 3, 3))};
}

inline bool is_zero(Boxes v) {
    constexpr Half band{0xffff, 0xffff, 0xffff},
        two_bands{0xffff, 0xffff, 0xffff, 0, 0xffff, 0xffff, 0xffff};
    return is_zero((v.low & two_bands) | (v.high & band));
}

inline int least(Boxes v) { return least(smaller(v.low, v.high)); }

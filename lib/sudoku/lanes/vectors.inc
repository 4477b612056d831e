// The kernel's vocabulary. The file for each instruction set supplies:
//
//     width, Lanes                a vector of `width` 16-bit numbers
//     Condition                   true or false in each lane: equal, disjoint
//     only_if, choose             selection by a condition
//     lanes_where                 a condition as a LaneSet
//     fused<F>(a, b, c)           the bitwise function F::of
//     popcount, power_of_two      of a set of digits, and of a number below 16
//     Shuffle(sources)(v)         lane i gets v[sources[i]]

constexpr LaneSet every_lane = ~LaneSet{} >> (32 - width);

inline Lanes splat(int value) { return Lanes{} + static_cast<Digits>(value); }
inline Lanes smaller(Lanes a, Lanes b) { return a < b ? a : b; }
inline Condition is_zero(Lanes v) { return disjoint(v, v); }

// clang-format off
struct InAny    { static constexpr auto of(auto a, auto b, auto c) { return a | b | c; } };
struct InAll    { static constexpr auto of(auto a, auto b, auto c) { return a & b & c; } };
struct InTwo    { static constexpr auto of(auto a, auto b, auto c) { return (a & b) | ((a | b) & c); } };
struct OnlyInA  { static constexpr auto of(auto a, auto b, auto c) { return a & ~(b | c); } };
struct BothOr   { static constexpr auto of(auto a, auto b, auto c) { return (a & b) | c; } };
struct DifferOr { static constexpr auto of(auto a, auto b, auto c) { return (a ^ b) | c; } };
// clang-format on

inline Lanes in_any(Lanes a, Lanes b, Lanes c) { return fused<InAny>(a, b, c); }
inline Lanes in_all(Lanes a, Lanes b, Lanes c) { return fused<InAll>(a, b, c); }
inline Lanes in_two(Lanes a, Lanes b, Lanes c) { return fused<InTwo>(a, b, c); }
inline Lanes without(Lanes a, Lanes b, Lanes c) { return fused<OnlyInA>(a, b, c); }
inline Lanes both_or(Lanes a, Lanes b, Lanes c) { return fused<BothOr>(a, b, c); }
inline Lanes differ_or(Lanes a, Lanes b, Lanes c) { return fused<DifferOr>(a, b, c); }

inline Lanes load(const Digits* from) {
    Lanes v;
    std::memcpy(&v, from, sizeof v);
    return v;
}

inline void store(Digits* to, Lanes v) { std::memcpy(to, &v, sizeof v); }

/// Takes the lowest lane out of a set.
inline int pop_lane(LaneSet& lanes) {
    const int lane = std::countr_zero(lanes);
    lanes &= lanes - 1;
    return lane;
}

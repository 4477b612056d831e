// Functions of three bits, on any kind of vector. AVX-512 has an instruction for each.

// clang-format off
struct InAny    { static constexpr auto of(auto a, auto b, auto c) { return a | b | c; } };
struct InTwo    { static constexpr auto of(auto a, auto b, auto c) { return (a & b) | ((a | b) & c); } };
struct Without  { static constexpr auto of(auto a, auto b, auto c) { return a & ~(b | c); } };
struct BothOr   { static constexpr auto of(auto a, auto b, auto c) { return (a & b) | c; } };
struct OnlyOr   { static constexpr auto of(auto a, auto b, auto c) { return (a & ~b) | c; } };
struct Needs    { static constexpr auto of(auto a, auto b, auto c) { return a & ~(b & ~c); } };
// clang-format on

auto in_any(auto a, auto b, auto c) { return fused<InAny>(a, b, c); }
auto in_two(auto a, auto b, auto c) { return fused<InTwo>(a, b, c); }
/// a, but neither b nor c
auto without(auto a, auto b, auto c) { return fused<Without>(a, b, c); }
/// a and b, or else c
auto both_or(auto a, auto b, auto c) { return fused<BothOr>(a, b, c); }
/// a but not b, or else c
auto only_or(auto a, auto b, auto c) { return fused<OnlyOr>(a, b, c); }
/// a; but where b is set, only if c is too
auto where_needs(auto a, auto b, auto c) { return fused<Needs>(a, b, c); }

/// The bits that are set in at least one of some vectors, and in at least two.
template <class Vector>
struct Sightings {
    Vector once, twice;
};

template <class Vector>
[[gnu::always_inline]] inline Sightings<Vector> sightings(const Vector* nine) {
    Vector once[3], twice[3];
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i) {
        once[i] = in_any(nine[3 * i], nine[3 * i + 1], nine[3 * i + 2]);
        twice[i] = in_two(nine[3 * i], nine[3 * i + 1], nine[3 * i + 2]);
    }
    return {in_any(once[0], once[1], once[2]),
            in_any(twice[0], twice[1], twice[2]) | in_two(once[0], once[1], once[2])};
}

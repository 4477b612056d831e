// A small number in each lane, with a plane for each of its binary digits.

template <int Bits>
struct Number {
    /// The planes past the last are zero.
    Plane operator[](int i) const { return i < Bits ? bits[i] : Plane{}; }

    Plane bits[Bits];  // the lowest first
};

[[gnu::always_inline]] inline Number<2> add(Plane a, Plane b, Plane c) {
    const Plane odd = a ^ b;
    return {odd ^ c, (a & b) | (odd & c)};
}

/// The sum has one more bit than the longer number, unless it is known to need fewer.
template <int Bits = 0, int A, int B>
[[gnu::always_inline]] inline auto add(const Number<A>& a, const Number<B>& b) {
    constexpr int width = Bits != 0 ? Bits : std::max(A, B) + 1;
    Number<width> sum;
    Plane carry{};
    GAVOTTE_UNROLL
    for (int i = 0; i < width; ++i) {
        const Number<2> column = add(a[i], b[i], carry);
        sum.bits[i] = column[0];
        carry = column[1];
    }
    return sum;
}

/// How many of nine planes are set.
[[gnu::always_inline]] inline Number<4> count_nine(const Plane* planes) {
    Number<2> groups[3];
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i, planes += 3) groups[i] = add(planes[0], planes[1], planes[2]);
    const Number<2> ones = add(groups[0][0], groups[1][0], groups[2][0]);
    const Number<2> twos = add(groups[0][1], groups[1][1], groups[2][1]);
    const Plane carry = ones[1] & twos[0];
    return {ones[0], ones[1] ^ twos[0], twos[1] ^ carry, twos[1] & carry};
}

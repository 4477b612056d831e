// Conditions for instruction sets without mask registers: all ones in a lane, or all zeros.

using Condition = Lanes;

inline Condition equal(Lanes a, Lanes b) { return Lanes(a == b); }
inline Condition disjoint(Lanes a, Lanes b) { return equal(a & b, Lanes{}); }
inline Lanes only_if(Condition condition, Lanes v) { return condition & v; }
inline Lanes choose(Condition condition, Lanes yes, Lanes no) {
    return no ^ (condition & (yes ^ no));
}

template <class Function>
Lanes fused(Lanes a, Lanes b, Lanes c) {
    return Function::of(a, b, c);
}

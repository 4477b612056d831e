#ifdef __x86_64__
#include <immintrin.h>

#include "kernel.hpp"

GAVOTTE_BEGIN_AVX512
namespace gavotte::sudoku::lanes {
namespace {

constexpr int width = 32;
using Lanes = Digits __attribute__((vector_size(2 * width)));

// Conditions live in mask registers here, and one instruction computes any function of three bits.
using Condition = __mmask32;

Condition disjoint(Lanes a, Lanes b) { return _mm512_testn_epi16_mask(__m512i(a), __m512i(b)); }
Condition equal(Lanes a, Lanes b) { return _mm512_cmpeq_epi16_mask(__m512i(a), __m512i(b)); }
LaneSet lanes_where(Condition condition) { return condition; }

Lanes only_if(Condition condition, Lanes v) {
    return Lanes(_mm512_maskz_mov_epi16(condition, __m512i(v)));
}

Lanes choose(Condition condition, Lanes yes, Lanes no) {
    return Lanes(_mm512_mask_blend_epi16(condition, __m512i(no), __m512i(yes)));
}

template <class Function>
Lanes fused(Lanes a, Lanes b, Lanes c) {
    constexpr int truth_table = Function::of(0xf0, 0xcc, 0xaa) & 0xff;
    return Lanes(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), truth_table));
}

Lanes popcount(Lanes v) { return Lanes(_mm512_popcnt_epi16(__m512i(v))); }
Lanes power_of_two(Lanes v) { return (Lanes{} + 1) << v; }

class Shuffle {
public:
    explicit Shuffle(Lanes sources) : bytes_(sources * 0x0202 + 0x0100) {}
    Lanes operator()(Lanes v) const {
        return Lanes(_mm512_maskz_permutexvar_epi8(~__mmask64{}, __m512i(bytes_), __m512i(v)));
    }

private:
    Lanes bytes_;
};

#include "solver.inc"

}  // namespace
}  // namespace gavotte::sudoku::lanes
GAVOTTE_END_TARGET

void gavotte::sudoku::lanes::run_avx512(const Batch& batch) { run_solver(batch); }
#endif

#ifdef __aarch64__
#include <arm_neon.h>

#include "kernel.hpp"

namespace gavotte::sudoku::lanes {
namespace {

constexpr int width = 8;
using Lanes = Digits __attribute__((vector_size(2 * width)));

#include "conditions.inc"

LaneSet lanes_where(Condition condition) {
    return vaddvq_u16(uint16x8_t(condition & Lanes{1, 2, 4, 8, 16, 32, 64, 128}));
}

Lanes popcount(Lanes v) { return Lanes(vpaddlq_u8(vcntq_u8(uint8x16_t(v)))); }
Lanes power_of_two(Lanes v) { return (Lanes{} + 1) << v; }

class Shuffle {
public:
    explicit Shuffle(Lanes sources) : bytes_(sources * 0x0202 + 0x0100) {}
    Lanes operator()(Lanes v) const { return Lanes(vqtbl1q_u8(uint8x16_t(v), uint8x16_t(bytes_))); }

private:
    Lanes bytes_;
};

#include "solver.inc"

}  // namespace

void run_neon(const Batch& batch) { run_solver(batch); }

}  // namespace gavotte::sudoku::lanes
#endif

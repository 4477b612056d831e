#include "kernel.hpp"

namespace gavotte::sudoku::lanes {
namespace {

constexpr int width = 8;
using Lanes = Digits __attribute__((vector_size(2 * width)));

#include "conditions.inc"

LaneSet lanes_where(Condition condition) {
    LaneSet lanes = 0;
    for (int lane = 0; lane < width; ++lane) lanes |= condition[lane] & 1U << lane;
    return lanes;
}

Lanes popcount(Lanes v) {
    v -= v >> 1 & 0x5555;
    v = (v & 0x3333) + (v >> 2 & 0x3333);
    return v * 0x1111 >> 12;
}

Lanes power_of_two(Lanes v) { return (Lanes{} + 1) << v; }

class Shuffle {
public:
    explicit Shuffle(Lanes sources) : sources_(sources) {}
    Lanes operator()(Lanes v) const {
        const Lanes& s = sources_;
        return Lanes{v[s[0]], v[s[1]], v[s[2]], v[s[3]], v[s[4]], v[s[5]], v[s[6]], v[s[7]]};
    }

private:
    Lanes sources_;
};

#include "solver.inc"

}  // namespace

void run_portable(const Batch& batch) { run_solver(batch); }

}  // namespace gavotte::sudoku::lanes

#include "round.hpp"

#include <simd/target.hpp>

namespace gavotte::detail {
namespace {

namespace portable {
#include "round.inc"
}

#ifdef __x86_64__
GAVOTTE_BEGIN_AVX2
namespace avx2 {
#include "round.inc"  // NOLINT(readability-duplicate-include)
}
GAVOTTE_END_TARGET
#endif

}  // namespace

void play(Round& round) {
    round.taken.resize(round.matrix.options + 1);
    round.blocked.resize(round.matrix.uses);
    round.degrees.resize(std::size_t{4} * round.matrix.items);
#ifdef __x86_64__
    if (simd::target() != simd::Target::portable) return avx2::play(round);
#endif
    portable::play(round);
}

}  // namespace gavotte::detail

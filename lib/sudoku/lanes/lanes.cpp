#include "lanes.hpp"

#include "failure_weighted.hpp"
#include "kernel.hpp"

namespace gavotte::sudoku::lanes {
namespace {

void run(const Batch& batch) {
    switch (simd::target()) {
#if defined(__x86_64__)
        case simd::Target::avx512: return run_avx512(batch);
        case simd::Target::avx2: return run_avx2(batch);
#elif defined(__aarch64__)
        case simd::Target::neon: return run_neon(batch);
#endif
        default: return run_portable(batch);
    }
}

}  // namespace

void find(std::span<const Grid> puzzles, Wanted wanted, const ShouldStop& should_stop,
          std::span<Finding> findings) {
    const std::uint64_t limit = wanted.limit;
    if (limit == 0) return;
    run({puzzles, wanted, should_stop, findings});
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        if (!is_lost(findings[i]) || findings[i].solutions == limit) continue;
        const Finding again = find_failure_weighted(puzzles[i], limit, should_stop);
        const std::uint64_t nodes = findings[i].nodes + again.nodes;
        if (again.solutions >= findings[i].solutions) findings[i] = again;
        findings[i].nodes = nodes;
        findings[i].stopped = again.stopped;
    }
}

}  // namespace gavotte::sudoku::lanes

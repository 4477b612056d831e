// Chooses a solver for each puzzle. A few puzzles of a batch show what the rest are like, and a
// puzzle in which one solver gets lost passes to the next.
#include "lanes.hpp"

#include "failure_weighted.hpp"
#include "kernel.hpp"

namespace gavotte::sudoku::lanes {
namespace {

constexpr std::size_t sample_size = 16;

// How many nodes a search gets before it is lost. The hardest proper puzzles need half as many as
// the first.
constexpr std::uint64_t best_order_patience = 2000, reading_order_patience = 200;

const Kernel& best_kernel() {
    switch (simd::target()) {
#if defined(__x86_64__)
        case simd::Target::avx512: return avx512_kernel;
        case simd::Target::avx2: return avx2_kernel;
#elif defined(__aarch64__)
        case simd::Target::neon: return neon_kernel;
#endif
        default: return portable_kernel;
    }
}

Batch part_of(Batch batch, std::size_t first, std::size_t size) {
    batch.puzzles = batch.puzzles.subspan(first, size);
    batch.findings = batch.findings.subspan(first, size);
    return batch;
}

void search_in_reading_order(Batch batch) {
    batch.patience = reading_order_patience;
    best_kernel().search_boxes(batch, Order::reading);
    for (Finding& finding : batch.findings) finding.is_smallest = finding.solutions > 0;
}

/// Searches the puzzles in the way that would have been best for the sample.
void search_like(const Batch& sample, Batch batch) {
    constexpr std::uint64_t root_cost = 4, few_nodes = 40;
    std::uint64_t nodes = 0, cost = 0, cost_cut_short = 0;
    for (const Finding& finding : sample.findings) {
        nodes += finding.nodes;
        cost += root_cost + finding.nodes;
        if (finding.solutions == sample.wanted.limit) cost_cut_short += finding.nodes;
    }
    const std::uint64_t mean_nodes = nodes / sample.findings.size();
    // Planes follow all the branches of a puzzle at once, which is a waste if the first few give
    // enough solutions.
    const bool is_cut_short = 2 * cost_cut_short > cost;
    const Kernel& kernel = best_kernel();
    if (!is_cut_short && batch.puzzles.size() >= kernel.lane_count / 2) {
        batch.patience = 100 + 8 * mean_nodes;
        kernel.search_planes(batch);
    } else if (is_cut_short && batch.wanted.limit > 1 && mean_nodes <= few_nodes) {
        search_in_reading_order(batch);  // where most guesses are right, choosing does not pay
    } else {
        kernel.search_boxes(batch, Order::best);
    }
}

/// Starts again on one puzzle whose search was left unfinished.
void search_again(const Batch& one) {
    Finding& finding = one.findings[0];
    const Finding first = finding;
    const auto restart = [&] { return std::exchange(finding, {.example = first.example}).nodes; };
    std::uint64_t wasted_nodes = 0;
    if (!one.is_lost(finding)) {
        wasted_nodes += restart();
        best_kernel().search_boxes(one, Order::best);
    }
    if (finding.stopped && !one.should_stop()) {
        wasted_nodes += restart();
        find_failure_weighted(one.puzzles[0], one.wanted.limit, one.should_stop, finding);
    }
    finding.nodes += wasted_nodes;
    // After a stop, the first search may have got further.
    finding.solutions = std::max(finding.solutions, first.solutions);
}

void try_for_smallest(Batch one) {
    Finding& finding = one.findings[0];
    Finding first{.example = finding.example};
    one.findings = {&first, 1};
    one.wanted.limit = 1;
    search_in_reading_order(one);
    finding.nodes += first.nodes;
    finding.is_smallest = first.is_smallest;
}

}  // namespace

void find(std::span<const Grid> puzzles, Wanted wanted, const ShouldStop& should_stop,
          std::span<Finding> findings) {
    if (wanted.limit == 0) return;
    const Batch all{puzzles, findings, wanted, should_stop, best_order_patience};
    const Batch sample = part_of(all, 0, std::min(sample_size, puzzles.size()));
    best_kernel().search_boxes(sample, Order::best);
    if (puzzles.size() > sample_size)
        search_like(sample, part_of(all, sample_size, puzzles.size() - sample_size));

    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        Finding& finding = findings[i];
        if (finding.solutions == wanted.limit) finding.stopped = false;
        if (finding.stopped && !should_stop()) search_again(part_of(all, i, 1));
        if (wanted.smallest && finding.solutions > 1 && !finding.is_smallest)
            try_for_smallest(part_of(all, i, 1));
    }
}

}  // namespace gavotte::sudoku::lanes

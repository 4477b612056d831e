// Chooses a solver for each puzzle. A puzzle in which one gets lost passes to the next: from the
// planes to the boxes, and from those to the failure-weighted search.
#include "lanes.hpp"

#include "failure_weighted.hpp"
#include "kernel.hpp"

namespace gavotte::sudoku::lanes {
namespace {

// In nodes. The hardest proper puzzles need half of the usual patience. They all have twenty givens
// or more; a sparser grid is either easy, or misleading.
constexpr std::uint64_t usual_patience = 2000, short_patience = 200;

std::uint64_t patience_for(const Grid& puzzle) {
    std::uint8_t givens = 0;
    for (const std::uint8_t digit : puzzle.cells().first<cell_count>())
        givens += digit != 0 ? 1 : 0;
    return givens >= 20 ? usual_patience : short_patience;
}

/// Planes count the solutions of a lone puzzle more quickly than boxes, if it has well over so
/// many.
constexpr std::uint64_t many_solutions = 1000;

/// Forgets what has been found, but not the work that it took.
void start_again(Finding& finding) {
    finding = {.example = finding.example, .nodes = finding.nodes};
}

class Dispatcher {
public:
    Dispatcher(Wanted wanted, const ShouldStop& should_stop)
        : wanted_(wanted), should_stop_(should_stop) {}

    void run(const Batch& batch) const {
        if (batch.puzzles.size() >= kernel_.lane_count / 2)
            search_many(batch);
        else
            search_few(batch);

        for (std::size_t i = 0; i < batch.puzzles.size() && wanted_.smallest; ++i)
            if (batch.findings[i].solutions > 1 && !batch.findings[i].is_smallest)
                try_for_smallest(batch.puzzles[i], batch.findings[i]);
    }

private:
    /// The limits for a search that adds to this finding's nodes.
    Limits limits(const Finding& finding, std::uint64_t solutions, std::uint64_t patience) const {
        return {solutions, finding.nodes + patience, should_stop_};
    }

    void search_alone(const Grid& puzzle, Finding& finding, std::uint64_t limit) const {
        const std::uint64_t patience = wanted_.may_mislead ? short_patience : patience_for(puzzle);
        kernel_.search_boxes(puzzle, finding, limits(finding, limit, patience), Order::best);
        if (!finding.stopped || should_stop_()) return;
        const std::uint64_t known = finding.solutions;
        start_again(finding);
        find_failure_weighted(puzzle, limit, should_stop_, finding);
        finding.solutions = std::max(finding.solutions, known);  // in case of a stop
    }

    void search_many(const Batch& batch) const {
        const std::size_t done = search_while_loose(batch);
        if (done < batch.puzzles.size())
            kernel_.search_planes(batch.from(done), {wanted_.limit, usual_patience, should_stop_});
        finish(batch);
    }

    /// A loose puzzle has several solutions, and few guesses in it are wrong. Reading order is then
    /// the quickest, and gives the smallest solution at no cost. Such puzzles tend to come
    /// together, so this goes on from the start of the batch for as long as it pays. Returns how
    /// far it got.
    std::size_t search_while_loose(const Batch& batch) const {
        constexpr std::int64_t most_credit = 400, worth = 32;  // in nodes
        if (wanted_.limit != 2) return 0;
        search_alone(batch.puzzles[0], batch.findings[0], 2);
        std::size_t done = 1;
        for (std::int64_t credit = batch.findings[0].solutions == 2 ? most_credit : 0;
             credit > 0 && done < batch.puzzles.size(); ++done) {
            Finding& finding = batch.findings[done];
            search_in_reading_order(batch.puzzles[done], finding, 2);
            credit += (finding.solutions == 2 ? worth : -worth) -
                      static_cast<std::int64_t>(finding.nodes);
            credit = std::min(credit, most_credit);
        }
        return done;
    }

    /// Goes one by one, until the puzzles that are left seem to have the branches to fill planes.
    void search_few(const Batch& batch) const {
        const std::size_t size = batch.puzzles.size();
        const std::uint64_t limit =
            wanted_.limit > 5 * many_solutions ? many_solutions : wanted_.limit;
        std::uint64_t nodes = 0;
        for (std::size_t i = 0; i < size; ++i) {
            if (nodes * (size - i) > 16 * kernel_.lane_count * i)
                return search_big_trees(batch.from(i));
            Finding& finding = batch.findings[i];
            search_alone(batch.puzzles[i], finding, limit);
            if (finding.solutions == limit && limit < wanted_.limit) {
                start_again(finding);
                search_big_trees(batch.from(i));
                finding.solutions = std::max(finding.solutions, limit);  // in case of a stop
                return;
            }
            // A search that ends at an early solution would only spread in planes.
            if (finding.solutions < limit || limit >= 100) nodes += finding.nodes;
        }
    }

    void search_big_trees(Batch batch) const {
        batch.has_big_trees = true;
        // A whole frame may have to go down to the last guess before there is a solution.
        const std::uint64_t patience = usual_patience + cell_count * kernel_.lane_count;
        kernel_.search_planes(batch, {wanted_.limit, patience, should_stop_});
        finish(batch);
    }

    /// Takes up the puzzles that have been left unfinished.
    void finish(const Batch& batch) const {
        for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
            Finding& finding = batch.findings[i];
            if (finding.solutions == wanted_.limit) finding.stopped = false;
            if (!finding.stopped || should_stop_()) continue;
            const std::uint64_t known = finding.solutions;
            start_again(finding);
            search_alone(batch.puzzles[i], finding, wanted_.limit);
            finding.solutions = std::max(finding.solutions, known);  // in case of a stop
        }
    }

    void search_in_reading_order(const Grid& puzzle, Finding& finding, std::uint64_t limit) const {
        kernel_.search_boxes(puzzle, finding, limits(finding, limit, short_patience),
                             Order::reading);
        finding.is_smallest = finding.solutions > 0;
    }

    void try_for_smallest(const Grid& puzzle, Finding& finding) const {
        Finding first{.example = finding.example};
        search_in_reading_order(puzzle, first, 1);
        finding.nodes += first.nodes;
        finding.is_smallest = first.is_smallest;
    }

    const Kernel& kernel_ = best_kernel();
    Wanted wanted_;
    const ShouldStop& should_stop_;
};

}  // namespace

void find(std::span<const Grid> puzzles, Wanted wanted, const ShouldStop& should_stop,
          std::span<Finding> findings) {
    if (wanted.limit > 0) Dispatcher(wanted, should_stop).run({puzzles, findings});
}

}  // namespace gavotte::sudoku::lanes

// Chooses a solver for each puzzle. A puzzle in which one gets lost passes to the next: from the
// planes to the boxes, and from those to the failure-weighted search.
#include "lanes.hpp"

#include "failure_weighted.hpp"
#include "kernel.hpp"

namespace gavotte::sudoku::lanes {
namespace {

// The nodes that a search may spend without a solution, before the next solver takes over. The
// hardest known puzzles need about a thousand.
constexpr std::uint64_t usual_patience = 2000, short_patience = 200;

/// Those puzzles all have twenty givens or more. A long search in a sparser grid has gone astray.
std::uint64_t patience_for(const Grid& puzzle) {
    std::uint8_t givens = 0;
    for (const std::uint8_t digit : puzzle.cells().first<cell_count>())
        givens += digit != 0 ? 1 : 0;
    return givens >= 20 ? usual_patience : short_patience;
}

/// Lets `search` start afresh on a finding, which keeps only its count of nodes. If the new search
/// is stopped before it has got as far as the old, the old number of solutions stands.
void search_again(Finding& finding, const auto& search) {
    const std::uint64_t known = finding.solutions;
    finding = {.example = finding.example, .nodes = finding.nodes};
    search();
    finding.solutions = std::max(finding.solutions, known);
}

class Dispatcher {
public:
    Dispatcher(Wanted wanted, const ShouldStop& should_stop)
        : wanted_(wanted), should_stop_(should_stop) {}

    void run(const Batch& batch) const {
        if (batch.puzzles.size() >= kernel_.lane_count / 2)
            search_in_planes(batch.from(search_while_loose(batch)), batch);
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

    /// Returns false if the boxes got lost, and the failure-weighted search took over.
    bool search_alone(const Grid& puzzle, Finding& finding, std::uint64_t limit) const {
        const std::uint64_t patience = wanted_.is_impatient ? short_patience : patience_for(puzzle);
        kernel_.search_boxes(puzzle, finding, limits(finding, limit, patience), Order::best);
        if (!finding.stopped || should_stop_()) return true;
        search_again(finding, [&] { find_failure_weighted(puzzle, limit, should_stop_, finding); });
        return false;
    }

    /// Gives planes a part of a batch, and then takes up all that is left unfinished in the whole.
    void search_in_planes(const Batch& part, const Batch& whole) const {
        // In a big tree, a whole frame may go down to the last guess before there is a solution.
        const std::uint64_t patience =
            usual_patience + (part.has_big_trees ? cell_count * kernel_.lane_count : 0);
        if (!part.puzzles.empty())
            kernel_.search_planes(part, limits(part.findings[0], wanted_.limit, patience));
        for (std::size_t i = 0; i < whole.puzzles.size(); ++i) {
            Finding& finding = whole.findings[i];
            if (finding.solutions == wanted_.limit) finding.stopped = false;
            if (finding.stopped && !should_stop_())
                search_again(finding,
                             [&] { search_alone(whole.puzzles[i], finding, wanted_.limit); });
        }
    }

    /// A loose puzzle has several solutions, and few guesses in it are wrong. Reading order is then
    /// the quickest, and gives the smallest solution at no cost. Such puzzles tend to come
    /// together, so this goes on from the start of the batch for as long as it pays. Returns how
    /// far it got.
    std::size_t search_while_loose(const Batch& batch) const {
        // The account is kept in nodes. A loose puzzle would cost about `worth` of them otherwise.
        constexpr std::int64_t most_credit = 400, worth = 32;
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
        // Boxes count this far. If many more are wanted, planes count that puzzle again.
        constexpr std::uint64_t trial_count = 1000, many_more = 5000;
        const std::uint64_t limit = wanted_.limit > many_more ? trial_count : wanted_.limit;
        const std::size_t size = batch.puzzles.size();
        std::uint64_t nodes = 0;
        for (std::size_t i = 0; i < size; ++i) {
            Batch rest = batch.from(i);
            rest.has_big_trees = true;
            if (i > 0 && is_worth_planes(nodes / i * (size - i)))
                return search_in_planes(rest, rest);
            Finding& finding = batch.findings[i];
            const bool is_by_boxes = search_alone(batch.puzzles[i], finding, limit);
            if (finding.solutions == limit && limit < wanted_.limit)
                return search_again(finding, [&] { search_in_planes(rest, rest); });
            // Planes follow many branches at once, which is wasted if the first few solutions end
            // the search.
            if (is_by_boxes && (finding.solutions < limit || limit >= long_count))
                nodes += finding.nodes;
        }
    }

    /// Planes take some rounds to fill up and to run dry, which only a long search repays.
    bool is_worth_planes(std::uint64_t nodes) const { return nodes > 16 * kernel_.lane_count; }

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
    const Dispatcher dispatcher(wanted, should_stop);
    for (std::size_t first = 0; first < puzzles.size() && wanted.limit > 0; first += max_batch) {
        const std::size_t size = std::min(max_batch, puzzles.size() - first);
        dispatcher.run({puzzles.subspan(first, size), findings.subspan(first, size)});
    }
}

}  // namespace gavotte::sudoku::lanes

// Each digit that is in doubt is put into its cell, to see whether a solution is left. A solution
// that is found settles a digit in every other cell too.
#include <gavotte/sudoku_tools.hpp>

#include "search/finder.hpp"

namespace gavotte::sudoku {
namespace {

class CandidateSearch {
public:
    CandidateSearch(const Grid& puzzle, const Finder& finder, const Grid& solution)
        : puzzle_(puzzle),
          finder_(finder),
          geometry_(Geometry::of(puzzle.side(), finder.settings().rules)),
          possible_(geometry_->area()),
          in_doubt_(geometry_->area()) {
        note(solution);
    }

    /// Returns false if it is stopped.
    bool settle_all() {
        for (const int cell : geometry_->cells)
            if (puzzle_.cells()[cell] == 0) in_doubt_[cell] = geometry_->candidates(puzzle_, cell);
        for (std::vector<Grid> questions; !(questions = next_questions()).empty();) {
            std::vector<Answer> replies(questions.size());
            for (const Finding& finding : finder_.find(questions, {.limit = 1}, replies)) {
                if (finding.stopped) return false;
                if (finding.solutions > 0) note(*finding.example);
            }
        }
        return true;
    }

    Grid marked_puzzle() const {
        Grid marked = puzzle_;
        for (const int cell : geometry_->cells)
            for (int digit = 1; digit <= geometry_->digits && marked.cells()[cell] == 0; ++digit)
                if ((possible_[cell] & only(digit)) == 0)
                    marked.strike_out(cell / marked.side(), cell % marked.side(), digit);
        return marked;
    }

private:
    void note(const Grid& solution) {
        for (const int cell : geometry_->cells) possible_[cell] |= only(solution.cells()[cell]);
    }

    // Only the vector solver gains from a batch.
    std::vector<Grid> next_questions() {
        std::vector<Grid> questions;
        for (const int cell : geometry_->cells) {
            const DigitSet digits = in_doubt_[cell] & ~possible_[cell];
            if (digits == 0) continue;
            in_doubt_[cell] ^= only(lowest_digit(digits));
            questions.emplace_back(puzzle_).cells()[cell] = lowest_digit(digits);
            if (!finder_.suits_lanes(puzzle_)) break;
        }
        return questions;
    }

    const Grid& puzzle_;
    const Finder& finder_;
    std::shared_ptr<const Geometry> geometry_;
    std::vector<DigitSet> possible_, in_doubt_;  // by cell
};

}  // namespace

Revision candidates(const Grid& puzzle, const Settings& settings) {
    const Finder finder(settings);
    const Answer answer = finder.judge(puzzle);
    if (!answer.solved()) return {answer.verdict, puzzle};
    CandidateSearch search(puzzle, finder, answer.grid);
    if (answer.verdict == Verdict::several && !search.settle_all())
        return {Verdict::stopped, puzzle};
    return {answer.verdict, search.marked_puzzle()};
}

}  // namespace gavotte::sudoku

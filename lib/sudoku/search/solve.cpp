#include <sudoku/geometry.hpp>

#include <algorithm>
#include <bit>

#include "finder.hpp"

namespace gavotte::sudoku {
namespace {

/// Lowers a solution to the smallest one, by fixing its cells in reading order. In each cell, it
/// asks whether any solution has a lower digit than the present one, and adopts the first that
/// does.
class Descent {
public:
    Descent(const Grid& puzzle, const Rules& rules, Answer& answer)
        : fixed_(puzzle),
          geometry_(Geometry::of(puzzle.side(), rules)),
          answer_(&answer),
          used_(geometry_->groups.size()) {
        for (int cell = 0; cell < geometry_->area(); ++cell)
            if (const int given = puzzle.cells()[cell]; given != 0) fix(cell, given);
    }

    /// Moves on to the next digit in doubt. Returns false if the solution is the smallest.
    bool advance() {
        for (; cell_ < geometry_->area() && answer_->solved(); ++cell_, digit_ = 0) {
            if (fixed_.cells()[cell_] != 0 || geometry_->boxes[cell_] == Board::gap) continue;
            const std::uint8_t witness = answer_->grid.cells()[cell_];
            DigitSet used = 0;
            for (const int group : geometry_->groups_of[cell_]) used |= used_[group];
            if (const DigitSet in_doubt = ~used & (only(witness) - 1) & ~(only(digit_ + 1) - 1)) {
                digit_ = std::countr_zero(in_doubt) + 1;
                return true;
            }
            fix(cell_, witness);
        }
        return false;
    }

    /// The puzzle that has a solution if the digit in doubt is possible.
    Grid question() const {
        Grid grid = fixed_;
        grid.cells()[cell_] = digit_;
        return grid;
    }

    void learn(const Finding& finding) {
        answer_->nodes += finding.nodes;
        if (finding.solutions > 0) answer_->grid = *finding.example;
        if (finding.stopped) answer_->verdict = Verdict::stopped;
    }

private:
    void fix(int cell, int digit) {
        fixed_.cells()[cell] = digit;
        for (const int group : geometry_->groups_of[cell]) used_[group] |= only(digit);
    }

    Grid fixed_;
    std::shared_ptr<const Geometry> geometry_;
    Answer* answer_;
    std::vector<DigitSet> used_;  // by group
    int cell_ = 0;
    std::uint8_t digit_ = 0;
};

// All the descents take each step together, so that their questions make a batch.
void descend(std::span<Descent> descents, const Finder& finder, unsigned threads) {
    std::vector<Grid> questions;
    std::vector<Descent*> asking;
    for (;; questions.clear(), asking.clear()) {
        for (Descent& descent : descents) {
            if (!descent.advance()) continue;
            asking.push_back(&descent);
            questions.push_back(descent.question());
        }
        if (asking.empty()) return;
        std::vector<Answer> replies(questions.size());
        const std::vector<Finding> findings =
            finder.find(questions, {.limit = 1, .is_impatient = true}, replies, threads);
        for (std::size_t i = 0; i < asking.size(); ++i) asking[i]->learn(findings[i]);
    }
}

/// Threads race for the example, and the answer must not depend on which has won.
void find_as_one_thread_would(const Grid& puzzle, Answer& answer, const Finder& finder) {
    if (finder.find({&puzzle, 1}, {1}, {&answer, 1}).front().stopped)
        answer.verdict = Verdict::stopped;
}

void solve_chunk(std::span<const Grid> puzzles, std::span<Answer> answers, const Finder& finder,
                 unsigned threads) {
    const Settings& settings = finder.settings();
    for (const Grid& puzzle : puzzles) check_digits(puzzle, settings.rules);
    const Wanted wanted{.limit = settings.any ? 1U : 2U, .smallest = true};
    const std::vector<Finding> findings = finder.find(puzzles, wanted, answers, threads);
    std::vector<Descent> descents;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        answers[i].verdict = findings[i].verdict();
        if (settings.any && answers[i].solved()) answers[i].verdict = Verdict::solved;
        answers[i].nodes = findings[i].nodes;
        if (answers[i].verdict != Verdict::several || findings[i].is_smallest) continue;
        if (settings.smallest || digit_count(puzzles[i].side(), settings.rules) <= 9)
            descents.emplace_back(puzzles[i], settings.rules, answers[i]);
        else if (threads != 1 && !finder.suits_masks(puzzles[i], wanted.limit))
            find_as_one_thread_would(puzzles[i], answers[i], finder);
    }
    descend(descents, finder, threads);
    for (std::size_t i = 0; i < puzzles.size(); ++i)
        if (!answers[i].solved()) answers[i].grid = puzzles[i];
}

}  // namespace

std::vector<Answer> solve(std::span<const Grid> puzzles, const Settings& settings) {
    ProgressMeter meter(settings);
    const Finder finder(settings, meter.stopper(), &meter);
    std::vector<Answer> answers(puzzles.size());
    finder.for_each_chunk(puzzles, [&](std::size_t first, std::size_t size) {
        const std::span<Answer> own = std::span(answers).subspan(first, size);
        solve_chunk(puzzles.subspan(first, size), own, finder,
                    puzzles.size() == 1 ? settings.threads : 1);
        if (meter.is_watched()) meter.add(std::ranges::count_if(own, &Answer::solved), 0);
    });
    return answers;
}

Answer solve(const Grid& puzzle, const Settings& settings) {
    return solve(std::span(&puzzle, 1), settings).front();
}

}  // namespace gavotte::sudoku

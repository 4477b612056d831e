#include <gavotte/sudoku_tools.hpp>

#include "search/finder.hpp"

namespace gavotte::sudoku {
namespace {

// All the puzzles try the same cell together, so that their searches make a batch.
void minimise_chunk(std::span<const Grid> puzzles, std::span<Revision> revisions,
                    const Finder& finder) {
    const std::vector<Answer> answers = finder.judge(puzzles);
    std::size_t area = 0;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        revisions[i] = {answers[i].verdict, puzzles[i]};
        area = std::max(area, puzzles[i].cells().size());
    }
    for (std::size_t cell = 0; cell < area; ++cell) {
        std::vector<Grid> questions;
        std::vector<std::size_t> asking;
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
            const auto& [verdict, grid] = revisions[i];
            if (verdict != Verdict::unique || cell >= grid.cells().size() ||
                grid.cells()[cell] == 0)
                continue;
            questions.emplace_back(grid).cells()[cell] = 0;
            asking.push_back(i);
        }
        const std::vector<Finding> findings = finder.count(questions, 2);
        for (std::size_t i = 0; i < asking.size(); ++i) {
            const Verdict verdict = findings[i].verdict();
            if (verdict == Verdict::stopped)
                revisions[asking[i]] = {Verdict::stopped, puzzles[asking[i]]};
            else if (verdict == Verdict::unique)
                revisions[asking[i]].grid = std::move(questions[i]);
        }
    }
}

}  // namespace

std::vector<Revision> minimise(std::span<const Grid> puzzles, const Settings& settings) {
    const Finder finder(settings);
    std::vector<Revision> revisions(puzzles.size());
    finder.for_each_chunk(puzzles, [&](std::size_t first, std::size_t size) {
        minimise_chunk(puzzles.subspan(first, size), std::span(revisions).subspan(first, size),
                       finder);
    });
    return revisions;
}

Revision minimise(const Grid& puzzle, const Settings& settings) {
    return minimise(std::span(&puzzle, 1), settings).front();
}

}  // namespace gavotte::sudoku

#include <gavotte/sudoku_tools.hpp>

#include <tuple>

#include "search/finder.hpp"

namespace gavotte::sudoku {
namespace {

/// Adds the changes that leave one solution to `repairs`, and returns those that leave any.
std::vector<Candidate> try_changes(const Grid& puzzle, std::span<const Candidate> changes,
                                   const Finder& finder, Repairs& repairs) {
    std::vector<Grid> changed(changes.size(), puzzle);
    for (std::size_t i = 0; i < changes.size(); ++i)
        changed[i](changes[i].row, changes[i].column) = changes[i].digit;
    const std::vector<Finding> findings = finder.count(changed, 2);
    std::vector<Candidate> solvable;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const Verdict verdict = findings[i].verdict();
        if (verdict == Verdict::stopped) repairs.verdict = Verdict::stopped;
        if (verdict == Verdict::unique) repairs.found.push_back(changes[i]);
        if (findings[i].solutions > 0) solvable.push_back(changes[i]);
    }
    return solvable;
}

}  // namespace

Repairs repair(const Grid& puzzle, const Settings& settings) {
    const Finder finder(settings);
    Repairs repairs{finder.judge(puzzle).verdict};
    if (repairs.verdict == Verdict::unique) return repairs;
    const auto geometry = Geometry::of(puzzle.side(), settings.rules);
    const int side = puzzle.side();

    std::vector<Candidate> removals;
    for (const int cell : geometry->cells)
        if (puzzle.cells()[cell] != 0) removals.push_back({cell / side, cell % side, 0});
    // If there is no solution without a given, there is none with another in its place.
    for (const auto [row, column, blank] : try_changes(puzzle, removals, finder, repairs)) {
        const DigitSet others =
            geometry->candidates(puzzle, row * side + column) & ~only(puzzle(row, column));
        std::vector<Candidate> changes;
        for (int digit = 1; digit <= geometry->digits; ++digit)
            if ((others & only(digit)) != 0) changes.push_back({row, column, digit});
        try_changes(puzzle, changes, finder, repairs);
    }
    std::ranges::sort(repairs.found, {},
                      [](Candidate one) { return std::tuple(one.row, one.column, one.digit); });
    return repairs;
}

}  // namespace gavotte::sudoku

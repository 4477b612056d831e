#include <gavotte/sudoku_tools.hpp>
#include <sudoku/diagnosis.hpp>
#include <sudoku/reasoner.hpp>
#include <support/concat.hpp>

#include "search/finder.hpp"

namespace gavotte::sudoku {
namespace {

std::vector<Clue::Cell> difference(const Grid& one, const Grid& other) {
    std::vector<Clue::Cell> cells;
    for (int row = 0; row < one.side(); ++row)
        for (int column = 0; column < one.side(); ++column)
            if (one(row, column) != other(row, column)) cells.push_back({row, column});
    return cells;
}

}  // namespace

std::string why_no_solution(const Grid& puzzle, const Rules& rules, std::string_view symbols) {
    const auto geometry = Geometry::of(puzzle.side(), rules);
    if (std::string at_once = find_dead_end(puzzle, *geometry, symbols); !at_once.empty())
        return at_once;
    Reasoner reasoner(*geometry, puzzle);
    reasoner.solve(Difficulty::easy);
    const std::string later = find_dead_end(reasoner.grid(), *geometry, symbols);
    return later.empty() ? "" : "once the singles are filled in, " + later;
}

Diagnosis why_not_unique(const Grid& puzzle, const Rules& rules, const Stopper& stopper) {
    std::vector<Grid> found;
    std::vector<Clue::Cell> cells;
    for (const Grid& solution : solutions(puzzle, {.rules = rules,
                                                  .any = true,
                                                  .limit = 16,
                                                  .time_limit = stopper.time_left(),
                                                  .stop = stopper.token(),
                                                  .seed = 0})) {
        for (const Grid& other : found)
            if (std::vector<Clue::Cell> these = difference(solution, other);
                cells.empty() || these.size() < cells.size())
                cells = std::move(these);
        found.push_back(solution);
        if (cells.size() == 4) break;  // no two solutions are closer
    }
    constexpr std::size_t most_named = 12;
    if (cells.empty()) return {};
    std::string text = "solutions differ in";
    for (std::size_t i = 0; i < std::min(cells.size(), most_named); ++i)
        text += ' ' + cell_name(cells[i]);
    if (cells.size() > most_named) text += concat(" and ", cells.size() - most_named, " more");
    return {Verdict::several, text, cells};
}

Diagnosis diagnose(const Grid& puzzle, const Settings& settings) {
    const Finder finder(settings);
    const Answer answer = finder.judge(puzzle);
    if (answer.verdict == Verdict::several)
        return why_not_unique(puzzle, settings.rules, finder.stopper());
    if (answer.verdict != Verdict::none) return {answer.verdict};
    if (const auto clash = find_clash(puzzle, settings.rules)) return {Verdict::none, *clash};
    return {Verdict::none, why_no_solution(puzzle, settings.rules, usual_symbols(puzzle.side()))};
}

}  // namespace gavotte::sudoku

// The public calls, which put the ladder of techniques behind a check of the puzzle.
#include <support/refuse.hpp>

#include <cmath>

#include "ladder.hpp"
#include "search/finder.hpp"
#include "words.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::string_view by_search = "search";

std::string rating_text(double value, bool is_lower_bound) {
    const long tenths = std::lround(value * 10);
    return concat(is_lower_bound ? "at least " : "", tenths / 10, '.', tenths % 10);
}

void check_classic(const Grid& puzzle, const Rules& rules) {
    if (!is_classic(puzzle.side(), rules))
        refuse("only a classic 9x9 puzzle has steps and a rating");
}

/// Fills a cell that has few digits left.
logic::Deduction take_from(const Grid& solution, const logic::Position& position) {
    logic::Cells cells = 0;
    for (int digits = 2; cells == 0; ++digits) cells = position.cells_with_at_most(digits);
    const int cell = logic::first_of(cells);
    return {
        .technique = by_search,
        .rating = logic::beyond_the_ladder,
        .cells = logic::cell_set(cell),
        .reason =
            [] { return "no technique helps, but a search finds that every other digit fails"; },
        .placed = logic::option_of(cell, solution.cells()[cell] - 1)};
}

Candidate candidate_of(int option) {
    const int cell = logic::cell_of(option);
    return {cell / 9, cell % 9, logic::digit_of(option) + 1};
}

Step step_of(logic::Deduction deduction) {
    Step step{std::string(deduction.technique), deduction.rating / 10.0,
              deduction.technique == by_search, deduction.reason()};
    for (const int cell : logic::each(deduction.cells)) step.cells.push_back({cell / 9, cell % 9});
    if (deduction.placed) step.placed = candidate_of(*deduction.placed);
    std::ranges::sort(deduction.removed);
    for (const int option : deduction.removed) step.removed.push_back(candidate_of(option));
    return step;
}

}  // namespace

std::string Rating::to_string() const {
    if (verdict == Verdict::unique) return rating_text(value, is_lower_bound);
    return verdict == Verdict::several ? "not unique"
           : verdict == Verdict::none  ? "no solution"
                                       : "stopped";
}

std::string Step::to_string() const {
    std::string text = concat(technique, " (", rating_text(rating, is_lower_bound), "): ", reason);
    if (placed)
        text += concat("; place ", placed->digit, " in ", cell_name({placed->row, placed->column}));
    std::map<int, std::string> cells_by_digit;
    for (const auto [row, column, digit] : removed)
        cells_by_digit[digit] += ' ' + cell_name({row, column});
    std::string_view joint = "; remove ";
    for (const auto& [digit, names] : cells_by_digit)
        text += concat(std::exchange(joint, ", "), digit, " from", names);
    return text;
}

Walkthrough steps(const Grid& puzzle, const Settings& settings) {
    check_classic(puzzle, settings.rules);
    const Finder finder(settings);
    const Answer answer = finder.judge(puzzle);
    Walkthrough way{answer.verdict};
    if (!answer.solved()) return way;
    const bool is_unique = answer.verdict == Verdict::unique;
    for (logic::Position position(puzzle); position.blanks() != 0;) {
        if (finder.stopper().requested()) return {};
        logic::Found step = logic::easiest_step(position, is_unique);
        if (!step && !is_unique) break;
        if (!step) step = take_from(answer.grid, position);
        take(*step, position);
        way.steps.push_back(step_of(std::move(*step)));
    }
    return way;
}

std::vector<Rating> rate(std::span<const Grid> puzzles, const Settings& settings) {
    for (const Grid& puzzle : puzzles) check_classic(puzzle, settings.rules);
    const Finder finder(settings);
    std::vector<Rating> ratings(puzzles.size());
    finder.for_each_chunk(puzzles, [&](std::size_t first, std::size_t size) {
        const std::vector<Answer> answers = finder.judge(puzzles.subspan(first, size));
        for (std::size_t i = 0; i < size && !finder.stopper().requested(); ++i)
            ratings[first + i] = answers[i].verdict == Verdict::unique
                                     ? logic::rate_unique(puzzles[first + i])
                                     : Rating{answers[i].verdict};
    });
    return ratings;
}

Rating rate(const Grid& puzzle, const Settings& settings) {
    return rate(std::span(&puzzle, 1), settings).front();
}

}  // namespace gavotte::sudoku

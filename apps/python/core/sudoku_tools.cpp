// Steps and the tools for setters that take one Sudoku, and booklets. Each answer starts with its
// verdict.
#include <gavotte/sudoku_steps.hpp>
#include <gavotte/sudoku_tools.hpp>
#include <sudoku_text/writer.hpp>

#include "bindings.hpp"
#include "interruption.hpp"
#include "sudoku_settings.hpp"

namespace gavotte::python {
namespace {

using sudoku::ParsedPuzzle;

template <class Result>
Result use_tool(Result (*tool)(const sudoku::Grid&, const sudoku::Settings&),
                const ParsedPuzzle& puzzle, const nb::dict& values) {
    Interruption interruption;
    const Keywords keywords(values);
    sudoku::Settings settings = sudoku_settings(keywords, interruption.token());
    settings.rules = SudokuRules(keywords).of(puzzle);
    return interruption.run([&] { return tool(puzzle.grid, settings); });
}

nb::tuple to_tuple(sudoku::Candidate candidate) {
    return nb::make_tuple(candidate.row, candidate.column, candidate.digit);
}

nb::list to_tuples(std::span<const sudoku::Clue::Cell> cells) {
    nb::list tuples;
    for (const auto [row, column] : cells) tuples.append(nb::make_tuple(row, column));
    return tuples;
}

nb::tuple steps_of(const ParsedPuzzle& puzzle, const nb::dict& keywords) {
    const sudoku::Walkthrough way = use_tool(sudoku::steps, puzzle, keywords);
    nb::list steps;
    for (const sudoku::Step& step : way.steps) {
        nb::list removed;
        for (const sudoku::Candidate candidate : step.removed) removed.append(to_tuple(candidate));
        const nb::object placed = step.placed ? nb::object(to_tuple(*step.placed)) : nb::none();
        steps.append(nb::make_tuple(step.technique,
                                    nb::make_tuple(step.rating, step.is_lower_bound), step.reason,
                                    to_tuples(step.cells), placed, removed, step.to_string()));
    }
    return nb::make_tuple(way.verdict, steps);
}

nb::tuple candidates_of(const ParsedPuzzle& puzzle, const nb::dict& keywords) {
    const auto [verdict, marked] = use_tool(sudoku::candidates, puzzle, keywords);
    const sudoku::Board board(marked.side(), SudokuRules(Keywords(keywords)).of(puzzle));
    nb::list cells;
    for (int cell = 0; cell < board.area(); ++cell) cells.append(marks_in(marked, board, cell));
    return nb::make_tuple(verdict, cells);
}

nb::tuple repairs_of(const ParsedPuzzle& puzzle, const nb::dict& keywords) {
    const auto [verdict, found] = use_tool(sudoku::repair, puzzle, keywords);
    nb::list repairs;
    for (const sudoku::Candidate repair : found) repairs.append(to_tuple(repair));
    return nb::make_tuple(verdict, repairs);
}

nb::tuple diagnosis_of(const ParsedPuzzle& puzzle, const nb::dict& keywords) {
    const sudoku::Diagnosis diagnosis = use_tool(sudoku::diagnose, puzzle, keywords);
    return nb::make_tuple(diagnosis.verdict,
                          nb::make_tuple(diagnosis.cause, to_tuples(diagnosis.cells)));
}

nb::str booklet(const std::vector<ParsedPuzzle>& puzzles, bool has_answers,
                const nb::dict& keywords) {
    const SudokuRules given{Keywords(keywords)};
    std::vector<sudoku::BookletPuzzle> all;
    for (const ParsedPuzzle& puzzle : puzzles)
        all.push_back({puzzle.grid, given.of(puzzle), std::string(puzzle.symbols())});
    Interruption interruption;
    return to_str(interruption.run([&] {
        return to_html(all, {has_answers, interruption.token()});
    }));
}

}  // namespace

void bind_sudoku_tools(nb::module_& module) {
    nb::enum_<sudoku::Verdict>(module, "Verdict")
        .value("unique", sudoku::Verdict::unique)
        .value("several", sudoku::Verdict::several)
        .value("none", sudoku::Verdict::none)
        .value("stopped", sudoku::Verdict::stopped);
    module.def("sudoku_steps", steps_of);
    module.def("sudoku_candidates", candidates_of);
    module.def("sudoku_repairs", repairs_of);
    module.def("sudoku_diagnosis", diagnosis_of);
    module.def("sudoku_booklet", booklet);
}

}  // namespace gavotte::python

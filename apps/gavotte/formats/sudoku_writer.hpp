#pragma once

#include <gavotte/sudoku_steps.hpp>
#include <gavotte/sudoku_tools.hpp>
#include <sudoku_text/judges.hpp>

#include "options/flag.hpp"
#include "shell/output.hpp"
#include "status.hpp"

namespace gavotte::cli {

/// A puzzle, and its number in the run, from 1.
struct NumberedPuzzle {
    const sudoku::ParsedPuzzle& parsed;
    std::size_t number;
};

/// Writes the answers to Sudoku puzzles in one output format. Each call appends one whole answer to
/// `out`, and any thread may make it.
class SudokuWriter {
public:
    virtual ~SudokuWriter() = default;

    /// What goes above all the answers, given their name, such as "count".
    virtual std::string heading(std::string_view /*answers*/) const { return ""; }

    /// The verdict is `solved` if it is not known whether there are others.
    virtual void solution(std::string& out, NumberedPuzzle puzzle, const sudoku::Grid& grid,
                          sudoku::Verdict verdict) const = 0;
    /// Whether the solution of a puzzle that came as a line of 81 cells is just such a line, and
    /// no judge wants anything else done with it.
    virtual bool prints_bare_lines() const { return false; }
    /// What stands in place of a solution. `error` is the cause, for Status::invalid.
    virtual void status(std::string& out, NumberedPuzzle puzzle, Status status,
                        std::string_view error) const = 0;
    // A format that has no form for one of these is refused together with its flag.
    virtual void count(std::string& /*out*/, NumberedPuzzle /*puzzle*/,
                       const Total& /*total*/) const {}
    virtual void hint(std::string& /*out*/, NumberedPuzzle /*puzzle*/,
                      std::string_view /*hint*/) const {}
    /// The verdict of --check, and what is wrong if anything is.
    virtual void check(std::string& /*out*/, std::size_t /*number*/, Status /*status*/,
                       std::string_view /*fault*/) const {}
    virtual void steps(std::string& /*out*/, NumberedPuzzle /*puzzle*/,
                       const sudoku::Walkthrough& /*way*/) const {}
    virtual void rating(std::string& /*out*/, NumberedPuzzle /*puzzle*/,
                        const sudoku::Rating& /*rating*/) const {}
    virtual void candidates(std::string& /*out*/, NumberedPuzzle /*puzzle*/,
                            const sudoku::Grid& /*marked*/) const {}
    virtual void repairs(std::string& /*out*/, NumberedPuzzle /*puzzle*/,
                         std::span<const sudoku::Candidate> /*repairs*/) const {}

    /// A puzzle as the answer to the given one: minimised, canonical or unsolved.
    virtual void revision(std::string& out, NumberedPuzzle given,
                          const sudoku::ParsedPuzzle& revised, Status status) const = 0;
    /// A puzzle from `generate`. A format that also prints its solution asks the library for that.
    virtual void new_puzzle(std::string& out, NumberedPuzzle puzzle) const = 0;

    /// What ends the list of one puzzle's solutions, if there are other lists.
    virtual std::string_view list_end(const sudoku::ParsedPuzzle& /*puzzle*/) const { return ""; }

    /// Takes what the calls above have written, in order, and then the end of the run.
    virtual void deliver(std::string_view answers) { print_drawing(answers); }
    virtual void finish() {}
};

// The rules are those of the command line, and must outlive the writer.

/// Without a format, each grid is written in the one that is nearest to its puzzle's layout.
std::unique_ptr<SudokuWriter> make_sudoku_text_writer(const sudoku::Rules& rules,
                                                      std::optional<sudoku::Format> format);
/// For answers that are several lines of words. An empty line sets them apart.
std::unique_ptr<SudokuWriter> make_paragraph_writer(const sudoku::Rules& rules);
std::unique_ptr<SudokuWriter> make_sudoku_csv_writer(const sudoku::Rules& rules);
std::unique_ptr<SudokuWriter> make_sudoku_json_writer(const sudoku::Rules& rules);
std::unique_ptr<SudokuWriter> make_sudoku_svg_writer(const sudoku::Rules& rules);
std::unique_ptr<SudokuWriter> make_booklet_writer(const sudoku::Rules& rules,
                                                  bool has_answers = true);
std::unique_ptr<SudokuWriter> make_judge_writer(const sudoku::Rules& rules,
                                                const sudoku::Judge& judge);

/// The format of a grid in this output format. Tables and JSON hold a grid as one line.
constexpr sudoku::Format grid_format_of(OutputFormat format) {
    switch (format) {
        case OutputFormat::grid: return sudoku::Format::grid;
        case OutputFormat::spaced: return sudoku::Format::spaced;
        case OutputFormat::pretty: return sudoku::Format::pretty;
        case OutputFormat::leetcode: return sudoku::Format::leetcode;
        default: return sudoku::Format::line;
    }
}

/// The writer for a value of --to, or for none.
inline std::unique_ptr<SudokuWriter> make_sudoku_writer(const sudoku::Rules& rules,
                                                        std::optional<OutputFormat> format) {
    if (!format) return make_sudoku_text_writer(rules, std::nullopt);
    if (format == OutputFormat::csv) return make_sudoku_csv_writer(rules);
    if (format == OutputFormat::json) return make_sudoku_json_writer(rules);
    if (format == OutputFormat::svg) return make_sudoku_svg_writer(rules);
    if (format == OutputFormat::booklet) return make_booklet_writer(rules);
    return make_sudoku_text_writer(rules, grid_format_of(*format));
}

/// A grid on one line, in its puzzle's symbols.
std::string one_line(const sudoku::Grid& grid, const sudoku::ParsedPuzzle& puzzle);
/// The puzzle on one line, after its own clues.
std::string one_line(const sudoku::ParsedPuzzle& puzzle);

/// For a format that prints a solution beside a puzzle that came without one.
inline sudoku::Answer any_solution(const sudoku::ParsedPuzzle& puzzle, const sudoku::Rules& given) {
    return sudoku::solve(puzzle.grid, {.rules = puzzle.rules(given), .any = true});
}

}  // namespace gavotte::cli

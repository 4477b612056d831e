// --to csv: a row for each Sudoku, with the puzzle and its answer.
#include "text.hpp"

namespace gavotte::cli {
namespace {

class SudokuCsvWriter : public SudokuTextWriter {
public:
    explicit SudokuCsvWriter(const sudoku::Rules& rules)
        : SudokuTextWriter(rules, sudoku::Format::line) {}

    std::string_view heading(bool has_counts) const override {
        return has_counts ? "puzzle,count\n" : "puzzle,solution\n";
    }

    void new_puzzle(std::string& out, const sudoku::ParsedPuzzle& puzzle) const override {
        const sudoku::Answer answer =
            sudoku::solve(puzzle.grid, {.rules = puzzle.rules(rules()), .any = true});
        solution(out, {puzzle, 0}, answer.grid, answer.verdict);
    }

    std::string_view list_end(const sudoku::ParsedPuzzle& /*puzzle*/) const override { return ""; }

private:
    void begin_answer(std::string& out, NumberedPuzzle puzzle) const override {
        if (puzzle.parsed.error.empty()) out += one_line(puzzle.parsed);
        out += ',';
    }
};

}  // namespace

std::unique_ptr<SudokuWriter> make_sudoku_csv_writer(const sudoku::Rules& rules) {
    return std::make_unique<SudokuCsvWriter>(rules);
}

}  // namespace gavotte::cli

// --to csv: a row for each Sudoku, with the puzzle and its answer.
#include <sudoku_text/writer.hpp>
#include <support/concat.hpp>

#include "sudoku_text.hpp"

namespace gavotte::cli {
namespace {

class SudokuCsvWriter : public SudokuTextWriter {
public:
    explicit SudokuCsvWriter(const sudoku::Rules& rules)
        : SudokuTextWriter(rules, sudoku::Format::line) {}

    std::string heading(std::string_view answers) const override {
        return concat("puzzle", answers.empty() ? "" : ",", answers, '\n');
    }

    void revision(std::string& out, NumberedPuzzle given, const sudoku::ParsedPuzzle& revised,
                  Status status) const override {
        if (status != Status::unsolved) begin_answer(out, given);
        std::string text;
        write_puzzle(text, revised, sudoku::Format::line, rules());
        const std::string_view quote = text.find('\n') == std::string::npos ? "" : "\"";
        out += concat(quote, text, quote, '\n');
    }

    void new_puzzle(std::string& out, NumberedPuzzle puzzle) const override {
        const sudoku::Answer answer = any_solution(puzzle.parsed, rules());
        solution(out, puzzle, answer.grid, answer.verdict);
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

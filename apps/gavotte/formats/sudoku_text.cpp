// Sudoku as plain text: --to line, grid, spaced, pretty and leetcode.
#include "sudoku_text.hpp"

#include <sudoku_text/writer.hpp>
#include <support/concat.hpp>

#include "problem_writer.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {

void SudokuTextWriter::solution(std::string& out, NumberedPuzzle puzzle, const sudoku::Grid& grid,
                                sudoku::Verdict /*verdict*/) const {
    const sudoku::ParsedPuzzle& parsed = puzzle.parsed;
    const sudoku::Format format = format_of(parsed);
    begin_answer(out, puzzle);
    if (format == sudoku::Format::pretty) {
        const sudoku::Rules own_rules = parsed.rules(rules_);
        write_grid(out, grid, parsed, format, &own_rules, uses_colour() ? &parsed.grid : nullptr);
    } else {
        write_grid(out, grid, parsed, format);
    }
    end_answer(out, parsed);
}

void SudokuTextWriter::status(std::string& out, NumberedPuzzle puzzle, Status status,
                              std::string_view /*error*/) const {
    words(out, puzzle, name_of(status));
}

void SudokuTextWriter::count(std::string& out, NumberedPuzzle puzzle, const Total& total) const {
    words(out, puzzle, count_text(total));
}

void SudokuTextWriter::hint(std::string& out, NumberedPuzzle puzzle, std::string_view hint) const {
    words(out, puzzle, hint);
}

void SudokuTextWriter::check(std::string& out, std::size_t /*number*/, Status status,
                             std::string_view fault) const {
    out += concat(name_of(status), fault.empty() ? "" : ": ", fault, '\n');
}

void SudokuTextWriter::steps(std::string& out, NumberedPuzzle puzzle,
                             const sudoku::Walkthrough& way) const {
    std::string lines;
    for (const sudoku::Step& step : way.steps) lines += step.to_string() + '\n';
    if (way.verdict == sudoku::Verdict::several)
        lines += "no technique goes further, and the puzzle has several solutions\n";
    if (lines.empty()) return words(out, puzzle, "the grid is full and right");
    lines.pop_back();
    words(out, puzzle, lines);
}

void SudokuTextWriter::rating(std::string& out, NumberedPuzzle puzzle,
                              const sudoku::Rating& rating) const {
    words(out, puzzle, rating.to_string());
}

void SudokuTextWriter::candidates(std::string& out, NumberedPuzzle puzzle,
                                  const sudoku::Grid& marked) const {
    const sudoku::ParsedPuzzle& parsed = puzzle.parsed;
    begin_answer(out, puzzle);
    write_marks(out, marked, parsed.rules(rules_), format_of(parsed), parsed.symbols());
    end_answer(out, parsed);
}

void SudokuTextWriter::repairs(std::string& out, NumberedPuzzle puzzle,
                               std::span<const sudoku::Candidate> repairs) const {
    const sudoku::ParsedPuzzle& parsed = puzzle.parsed;
    std::string lines;
    for (const auto [row, column, digit] : repairs) {
        const std::string given = sudoku::spelled(parsed.grid(row, column), parsed.symbols());
        lines += concat(lines.empty() ? "" : "\n", sudoku::cell_name({row, column}), ": ",
                        digit == 0 ? "remove " + given
                                   : concat("change ", given, " to ",
                                            sudoku::spelled(digit, parsed.symbols())));
    }
    words(out, puzzle, lines.empty() ? "no repair" : lines);
}

void SudokuTextWriter::revision(std::string& out, NumberedPuzzle given,
                                const sudoku::ParsedPuzzle& revised, Status /*status*/) const {
    new_puzzle(out, {revised, given.number});
}

void SudokuTextWriter::new_puzzle(std::string& out, NumberedPuzzle puzzle) const {
    write_puzzle(out, puzzle.parsed, format_of(puzzle.parsed), rules_);
    end_answer(out, puzzle.parsed);
}

std::string_view SudokuTextWriter::list_end(const sudoku::ParsedPuzzle& puzzle) const {
    return is_block(format_of(puzzle)) ? "" : "\n";
}

void SudokuTextWriter::end_answer(std::string& out, const sudoku::ParsedPuzzle& puzzle) const {
    out += '\n';
    if (is_block(format_of(puzzle))) out += '\n';
}

void SudokuTextWriter::words(std::string& out, NumberedPuzzle puzzle, std::string_view text) const {
    begin_answer(out, puzzle);
    out += text;
    end_answer(out, puzzle.parsed);
}

namespace {

/// Other formats build on SudokuTextWriter, and put more on a line.
class BareLineWriter : public SudokuTextWriter {
public:
    using SudokuTextWriter::SudokuTextWriter;
    bool prints_bare_lines() const override { return true; }
};

class ParagraphWriter : public SudokuTextWriter {
public:
    explicit ParagraphWriter(const sudoku::Rules& rules)
        : SudokuTextWriter(rules, sudoku::Format::line) {}

private:
    void begin_answer(std::string& out, NumberedPuzzle puzzle) const override {
        if (puzzle.number > 1) out += '\n';
    }
};

}  // namespace

std::unique_ptr<SudokuWriter> make_paragraph_writer(const sudoku::Rules& rules) {
    return std::make_unique<ParagraphWriter>(rules);
}

std::unique_ptr<SudokuWriter> make_sudoku_text_writer(const sudoku::Rules& rules,
                                                      std::optional<sudoku::Format> format) {
    if (!format || format == sudoku::Format::line)
        return std::make_unique<BareLineWriter>(rules, format);
    return std::make_unique<SudokuTextWriter>(rules, format);
}

std::string one_line(const sudoku::Grid& grid, const sudoku::ParsedPuzzle& puzzle) {
    std::string line;
    write_grid(line, grid, puzzle, sudoku::Format::line);
    return line;
}

std::string one_line(const sudoku::ParsedPuzzle& puzzle) {
    std::string line;
    if (puzzle.extras) write_clues(line, puzzle.extras->rules, puzzle.grid.side(), "; ");
    return line + one_line(puzzle.grid, puzzle);
}

}  // namespace gavotte::cli

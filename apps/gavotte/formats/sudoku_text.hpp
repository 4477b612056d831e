#pragma once

#include "sudoku_writer.hpp"

namespace gavotte::cli {

/// Sudoku answers as plain text. CSV and the judges' formats are this with something else round
/// each answer.
class SudokuTextWriter : public SudokuWriter {
public:
    SudokuTextWriter(const sudoku::Rules& rules, std::optional<sudoku::Format> format)
        : rules_(rules), format_(format) {}

    void solution(std::string& out, NumberedPuzzle puzzle, const sudoku::Grid& grid,
                  sudoku::Verdict verdict) const override;
    void status(std::string& out, NumberedPuzzle puzzle, Status status,
                std::string_view error) const override;
    void count(std::string& out, NumberedPuzzle puzzle, const Total& total) const override;
    void hint(std::string& out, NumberedPuzzle puzzle, std::string_view hint) const override;
    void check(std::string& out, std::size_t number, Status status,
               std::string_view fault) const override;
    void steps(std::string& out, NumberedPuzzle puzzle,
               const sudoku::Walkthrough& way) const override;
    void rating(std::string& out, NumberedPuzzle puzzle,
                const sudoku::Rating& rating) const override;
    void candidates(std::string& out, NumberedPuzzle puzzle,
                    const sudoku::Grid& marked) const override;
    void repairs(std::string& out, NumberedPuzzle puzzle,
                 std::span<const sudoku::Candidate> repairs) const override;
    void revision(std::string& out, NumberedPuzzle given, const sudoku::ParsedPuzzle& revised,
                  Status status) const override;
    void new_puzzle(std::string& out, NumberedPuzzle puzzle) const override;
    std::string_view list_end(const sudoku::ParsedPuzzle& puzzle) const override;

protected:
    /// What goes before each answer, and after it.
    virtual void begin_answer(std::string& /*out*/, NumberedPuzzle /*puzzle*/) const {}
    virtual void end_answer(std::string& out, const sudoku::ParsedPuzzle& puzzle) const;

    /// An answer that is words, not a grid.
    void words(std::string& out, NumberedPuzzle puzzle, std::string_view text) const;
    const sudoku::Rules& rules() const { return rules_; }

private:
    sudoku::Format format_of(const sudoku::ParsedPuzzle& puzzle) const {
        return format_.value_or(puzzle.format);
    }

    const sudoku::Rules& rules_;
    std::optional<sudoku::Format> format_;
};

}  // namespace gavotte::cli

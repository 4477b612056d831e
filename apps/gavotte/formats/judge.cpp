// --judge: Sudoku answers as one online judge wants them.
#include <support/concat.hpp>

#include "sudoku_text.hpp"

namespace gavotte::cli {
namespace {

class JudgeWriter : public SudokuTextWriter {
public:
    JudgeWriter(const sudoku::Rules& rules, const sudoku::Judge& judge)
        : SudokuTextWriter(rules, judge.format), judge_(judge) {}

    void solution(std::string& out, NumberedPuzzle puzzle, const sudoku::Grid& grid,
                  sudoku::Verdict verdict) const override {
        if (judge_.has_words_for(verdict))
            words(out, puzzle, judge_.if_several);
        else if (!judge_.wants_sum)
            SudokuTextWriter::solution(out, puzzle, grid, verdict);
    }

    void status(std::string& out, NumberedPuzzle puzzle, Status status,
                std::string_view /*error*/) const override {
        const bool has_words =
            status == Status::no_solution && judge_.has_words_for(sudoku::Verdict::none);
        words(out, puzzle, has_words ? judge_.if_none : name_of(status));
    }

private:
    void begin_answer(std::string& out, NumberedPuzzle puzzle) const override {
        std::string heading(judge_.heading);
        if (const std::size_t at = heading.find("{}"); at != std::string::npos)
            heading.replace(at, 2, std::to_string(puzzle.number));
        out += concat(puzzle.number > 1 ? judge_.between : "", heading);
    }

    void end_answer(std::string& out, const sudoku::ParsedPuzzle& /*puzzle*/) const override {
        out += concat('\n', judge_.after);
    }

    const sudoku::Judge& judge_;
};

}  // namespace

std::unique_ptr<SudokuWriter> make_judge_writer(const sudoku::Rules& rules,
                                                const sudoku::Judge& judge) {
    return std::make_unique<JudgeWriter>(rules, judge);
}

}  // namespace gavotte::cli

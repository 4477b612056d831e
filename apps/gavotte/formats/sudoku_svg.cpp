// --to svg for Sudoku: one sheet with a picture of each answer.
#include <sudoku_text/picture.hpp>
#include <support/concat.hpp>

#include "shell/output.hpp"
#include "sudoku_writer.hpp"

namespace gavotte::cli {
namespace {

/// A sheet's size is known only at the end, so the pictures are kept until then.
class SudokuSvgWriter : public SudokuWriter {
public:
    explicit SudokuSvgWriter(const sudoku::Rules& rules) : rules_(rules) {}

    void solution(std::string& out, NumberedPuzzle puzzle, const sudoku::Grid& grid,
                  sudoku::Verdict /*verdict*/) const override {
        const sudoku::ParsedPuzzle& parsed = puzzle.parsed;
        out += picture_of(parsed.grid, grid, parsed.rules(rules_), parsed.symbols()) + '\n';
    }

    // The puzzle is drawn as it was given, and a note tells why.
    void status(std::string& out, NumberedPuzzle puzzle, Status /*status*/,
                std::string_view /*error*/) const override {
        if (puzzle.parsed.error.empty()) new_puzzle(out, puzzle.parsed);
    }

    void new_puzzle(std::string& out, const sudoku::ParsedPuzzle& puzzle) const override {
        solution(out, {puzzle, 0}, puzzle.grid, sudoku::Verdict::solved);
    }

    void deliver(std::string_view answers) override {
        constexpr std::size_t most = 1000;
        if ((count_ += std::ranges::count(answers, '\n')) > most)
            refuse_usage("a sheet holds ", most,
                         " pictures, and there are more; give fewer puzzles, or --limit");
        pictures_ += answers;
    }

    void finish() override { print(sudoku::sheet_of(pictures_)); }

private:
    const sudoku::Rules& rules_;
    std::string pictures_;
    std::size_t count_ = 0;
};

}  // namespace

std::unique_ptr<SudokuWriter> make_sudoku_svg_writer(const sudoku::Rules& rules) {
    return std::make_unique<SudokuSvgWriter>(rules);
}

}  // namespace gavotte::cli

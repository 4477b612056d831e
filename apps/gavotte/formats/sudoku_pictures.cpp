// --to svg and --to html for Sudoku: one sheet with a picture of each answer, and a booklet.
#include <sudoku_text/booklet.hpp>
#include <sudoku_text/picture.hpp>
#include <support/concat.hpp>

#include "shell/output.hpp"
#include "sudoku_writer.hpp"

namespace gavotte::cli {
namespace {

/// Each answer takes a line. Their layout is known only at the end, so they are kept until then.
class PictureWriter : public SudokuWriter {
public:
    void deliver(std::string_view answers) override {
        constexpr std::size_t most = 1000;
        if ((count_ += std::ranges::count(answers, '\n')) > most)
            refuse_usage(what_, " holds ", most, " pictures, and there are more; ", advice_);
        lines_ += answers;
    }

protected:
    PictureWriter(std::string_view what, std::string_view advice) : what_(what), advice_(advice) {}

    const std::string& lines() const { return lines_; }

private:
    std::string_view what_, advice_;
    std::string lines_;
    std::size_t count_ = 0;
};

class SheetWriter : public PictureWriter {
public:
    explicit SheetWriter(const sudoku::Rules& rules)
        : PictureWriter("a sheet", "give fewer puzzles, or --limit"), rules_(rules) {}

    void solution(std::string& out, NumberedPuzzle puzzle, const sudoku::Grid& grid,
                  sudoku::Verdict /*verdict*/) const override {
        draw(out, puzzle.parsed, puzzle.parsed.grid, grid);
    }

    // The puzzle is drawn as it was given, and a note tells why.
    void status(std::string& out, NumberedPuzzle puzzle, Status /*status*/,
                std::string_view /*error*/) const override {
        if (puzzle.parsed.error.empty()) new_puzzle(out, puzzle);
    }

    void candidates(std::string& out, NumberedPuzzle puzzle,
                    const sudoku::Grid& marked) const override {
        draw(out, puzzle.parsed, marked, marked);
    }

    void revision(std::string& out, NumberedPuzzle given, const sudoku::ParsedPuzzle& revised,
                  Status /*status*/) const override {
        new_puzzle(out, {revised, given.number});
    }

    void new_puzzle(std::string& out, NumberedPuzzle puzzle) const override {
        draw(out, puzzle.parsed, puzzle.parsed.grid, puzzle.parsed.grid);
    }

    void finish() override { print(sudoku::sheet_of(lines())); }

private:
    void draw(std::string& out, const sudoku::ParsedPuzzle& parsed, const sudoku::Grid& puzzle,
              const sudoku::Grid& solution) const {
        out += picture_of(puzzle, solution, parsed.rules(rules_), parsed.symbols()) + '\n';
    }

    const sudoku::Rules& rules_;
};

class BookletWriter : public PictureWriter {
public:
    BookletWriter(const sudoku::Rules& rules, bool has_answers)
        : PictureWriter("a booklet", "give fewer puzzles"),
          rules_(rules),
          has_answers_(has_answers) {}

    void solution(std::string& out, NumberedPuzzle puzzle, const sudoku::Grid& grid,
                  sudoku::Verdict verdict) const override {
        const sudoku::ParsedPuzzle& parsed = puzzle.parsed;
        out += booklet_entry(puzzle.number, parsed.grid, {verdict, grid}, parsed.rules(rules_),
                             parsed.symbols());
    }

    void status(std::string& out, NumberedPuzzle puzzle, Status status,
                std::string_view /*error*/) const override {
        if (!puzzle.parsed.error.empty()) return;
        if (status == Status::not_unique)
            return solve_and_add(out, puzzle, sudoku::Verdict::several);
        solution(out, puzzle, puzzle.parsed.grid,
                 status == Status::stopped ? sudoku::Verdict::stopped : sudoku::Verdict::none);
    }

    // A canonical form, which is quick to solve, is the only revision whose verdict is not known.
    void revision(std::string& out, NumberedPuzzle given, const sudoku::ParsedPuzzle& revised,
                  Status status) const override {
        solve_and_add(out, {revised, given.number},
                      status == Status::canonical ? sudoku::solve(revised.grid).verdict
                                                  : sudoku::Verdict::unique);
    }

    void new_puzzle(std::string& out, NumberedPuzzle puzzle) const override {
        solve_and_add(out, puzzle, sudoku::Verdict::unique);
    }

    void finish() override { print(sudoku::booklet_of(lines(), has_answers_)); }

private:
    void solve_and_add(std::string& out, NumberedPuzzle puzzle, sudoku::Verdict verdict) const {
        solution(out, puzzle, any_solution(puzzle.parsed, rules_).grid, verdict);
    }

    const sudoku::Rules& rules_;
    bool has_answers_;
};

}  // namespace

std::unique_ptr<SudokuWriter> make_sudoku_svg_writer(const sudoku::Rules& rules) {
    return std::make_unique<SheetWriter>(rules);
}

std::unique_ptr<SudokuWriter> make_booklet_writer(const sudoku::Rules& rules, bool has_answers) {
    return std::make_unique<BookletWriter>(rules, has_answers);
}

}  // namespace gavotte::cli

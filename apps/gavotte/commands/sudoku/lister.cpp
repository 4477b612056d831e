#include <support/concat.hpp>

#include "ask/advice.hpp"
#include "shell/output.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

class Lister : public PuzzleSink {
public:
    explicit Lister(SudokuContext& context) : context_(context), answers_(context) {}

    void add(const Origin& origin, sudoku::ParsedPuzzle&& parsed) override {
        // A lone puzzle's list gets no end mark, so the first mark waits for a second puzzle.
        const NumberedPuzzle puzzle{parsed, context_.puzzles_read};
        if (puzzle.number == 2) print(end_mark_);
        if (parsed.error.empty())
            list(origin.file, puzzle);
        else
            answers_.add_invalid(puzzle, parsed.error);
        answers_.deliver(origin.file);
        end_mark_ = context_.writer.list_end(parsed);
        if (puzzle.number >= 2) print(end_mark_);
    }

private:
    void list(const std::string& file, NumberedPuzzle puzzle) {
        const auto visit = [&](const sudoku::Grid& solution) {
            answers_.add_listed(puzzle, solution);
            answers_.deliver(file);
        };
        const SudokuRequest& request = context_.request;
        sudoku::Settings settings = request.settings(puzzle.parsed.rules(request.rules),
                                                     context_.run, context_.run.threads());
        if (puzzle.number == 1)
            advise_of_any(settings, context_.run, concat(file, ':', puzzle.parsed.line));
        answers_.end_list(puzzle, sudoku::for_each_solution(puzzle.parsed.grid, visit, settings));
    }

    SudokuContext& context_;
    Answers answers_;
    std::string_view end_mark_;
    std::jthread flusher_ = keep_flushing();
};

}  // namespace

std::unique_ptr<PuzzleSink> make_lister(SudokuContext& context) {
    return std::make_unique<Lister>(context);
}

}  // namespace gavotte::cli

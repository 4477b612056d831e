#include <sudoku_text/check.hpp>
#include <support/concat.hpp>

#include "shell/input.hpp"
#include "shell/output.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

class Checker : public PuzzleSink {
public:
    explicit Checker(SudokuContext& context)
        : context_(context),
          input_(*context.request.answers_file, context.run.stopper(),
                 Input::Need::answer_per_line),
          lines_([this](std::span<char> buffer) { return input_.read(buffer); },
                 sudoku::longest_line),
          reader_(lines_) {
        // The exit status is the verdict, so a closed pipe ends the run only once that is known.
        set_exit_on_closed_pipe(std::nullopt);
    }

    void add(const Origin& origin, sudoku::ParsedPuzzle&& puzzle) override {
        const auto attempt = naming_errors(input_.name(), [&] { return reader_.next_for(puzzle); });
        if (!puzzle.error.empty()) {
            context_.notes.add(origin.file, {Note::Kind::invalid, puzzle.line, puzzle.error});
            return report(Exit::bad_input, Status::invalid);
        }
        if (!attempt) return report(Exit::no_solution, Status::wrong, "there is no answer");
        const SudokuRequest& request = context_.request;
        const sudoku::Settings settings =
            request.settings(puzzle.rules(request.rules), context_.run, 1);
        const auto verification = check_attempt(*attempt, puzzle, settings, request.judge);
        if (!verification) return report(Exit::stopped, Status::stopped);
        if (*verification) return report(Exit::answered, Status::ok);
        report_wrong(*attempt, verification->fault);
    }

    void finish() override {
        if (const auto extra = naming_errors(input_.name(), [&] { return reader_.next(); }))
            report_wrong(*extra, "there are more answers than puzzles");
    }

private:
    void report_wrong(const sudoku::Attempt& attempt, std::string_view fault) {
        report(Exit::no_solution, Status::wrong,
               concat(input_.name(), ':', attempt.parsed.line, ": ", fault));
    }

    void report(Exit exit, Status status, std::string_view fault = "") {
        context_.tally.add(exit);
        if (exit != Exit::answered) set_exit_on_closed_pipe(context_.tally.exit);
        std::string text;
        context_.writer.check(text, ++reported_, status, fault);
        print(text);
    }

    SudokuContext& context_;
    Input input_;
    Lines lines_;
    sudoku::AttemptReader reader_;
    std::size_t reported_ = 0;
};

}  // namespace

std::unique_ptr<PuzzleSink> make_checker(SudokuContext& context) {
    return std::make_unique<Checker>(context);
}

}  // namespace gavotte::cli

#include <sudoku_text/writer.hpp>
#include <support/concat.hpp>

#include "ask/ask.hpp"
#include "compare.hpp"
#include "lesson.hpp"
#include "shell/output.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Format;
using sudoku::Record;

class Single : public PuzzleSink {
public:
    explicit Single(SudokuRun& run) : run_(run), option_(run.request.search.takes_one_problem) {}

    void add(const Origin& origin, Record&& record) override {
        if (puzzle_)
            record.error = concat("--", option_, " takes one puzzle, and this is a second");
        if (record.error.empty())
            record.error = find_clash(record, run_.request.rules).value_or("");
        place_ = concat(origin.file, ':', record.line);
        if (!record.error.empty()) throw Failure(concat(place_, ": ", record.error));
        puzzle_ = std::move(record);
    }

    void finish() override {
        if (!puzzle_) throw std::runtime_error(concat("--", option_, " needs a puzzle"));
        const sudoku::Rules rules = puzzle_->rules(run_.request.rules);
        if (option_ == "compare") return run_.tally.add(compare(puzzle_->grid, rules, run_.whole));
        const Format format = run_.request.format.value_or(puzzle_->format);
        const Problem problem = sudoku::encode(puzzle_->grid, rules);
        std::optional<sudoku::Grid> shown;
        const Subject subject{.name = place_,
                              .problem = problem,
                              .shape = format == Format::json ? Shape::json
                                       : is_block(format)     ? Shape::block
                                                              : Shape::line,
                              .write =
                                  [&](std::string& out, const Solution& s) {
                                      write(out, shown.emplace(sudoku::decode(problem, s)), format);
                                  },
                              .prints_none = true,
                              .lesson = [&] { return sudoku_lesson(*puzzle_, rules, problem); },
                              .givens = given_options(puzzle_->grid, problem)};
        run_.tally.add(ask(subject, run_.whole));
        if (shown && run_.request.search.asked == Asked::one) note_others(*shown, rules);
    }

private:
    /// The tree's first solution need not be the one that is printed otherwise.
    void note_others(const sudoku::Grid& shown, const sudoku::Rules& rules) const {
        if (run_.request.search.quiet) return;
        const Stopper& stopper = run_.whole.stopper();
        const sudoku::Answer usual = sudoku::solve(
            puzzle_->grid,
            {.rules = rules, .time_limit = stopper.time_left(), .stop = stopper.token()});
        if (usual.verdict != sudoku::Verdict::several) return;
        tell(concat(place_, ": not unique: this is the first solution that the search met, ",
                    shown.side() > 9      ? "and may not be"
                    : shown == usual.grid ? "and also"
                                          : "and is not",
                    " the smallest"));
    }

    void write(std::string& out, const sudoku::Grid& solution, Format format) const {
        if (format == Format::json) out += R"("solution":")";
        write_solution(out, solution, *puzzle_, run_.request.rules, format);
        out += format == Format::json ? "\"" : is_block(format) ? "\n\n" : "\n";
    }

    SudokuRun& run_;
    std::string_view option_;
    std::optional<Record> puzzle_;
    std::string place_;
};

}  // namespace

std::unique_ptr<PuzzleSink> make_single(SudokuRun& run) { return std::make_unique<Single>(run); }

}  // namespace gavotte::cli

#include <support/concat.hpp>
#include <support/escape.hpp>
#include <support/text.hpp>

#include "shell/input.hpp"
#include "shell/output.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Record;
using sudoku::Verdict;

/// What somebody has answered: a grid, or words in its place.
struct Attempt {
    Record record;
    std::optional<Verdict> claim{};
};

std::optional<Verdict> claim_in(std::string_view text) {
    const auto says = [&](std::string_view words) {
        return !words.empty() && std::ranges::equal(text, words, {}, to_upper, to_upper);
    };
    for (const sudoku::Judge& judge : sudoku::judges) {
        if (says(judge.if_none) || says("invalid")) return Verdict::none;
        if (says(judge.if_several)) return Verdict::several;
    }
    return std::nullopt;
}

class Checker : public PuzzleSink {
public:
    explicit Checker(SudokuRun& run)
        : run_(run),
          input_(*run.request.answers_file, run.whole.stopper()),
          lines_([this](std::span<char> buffer) { return input_.read(buffer); },
                 sudoku::longest_line),
          reader_(lines_) {}

    void add(const Origin& origin, Record&& puzzle) override {
        reader_.expected() = {.solutions = true};
        if (puzzle.error.empty()) {
            reader_.expected().side = puzzle.grid.side();
            if (puzzle.symbols() != "123456789") reader_.expected().symbols = puzzle.symbols();
        }
        const std::optional<Attempt> attempt = next_attempt();
        if (!puzzle.error.empty()) {
            run_.notes.add(origin.file, {Note::Kind::invalid, puzzle.line, puzzle.error});
            return report(Exit::bad_input, "invalid");
        }
        if (!attempt) return report(Exit::no_solution, "wrong", "there is no answer");
        const std::optional<std::string> fault = fault_in(*attempt, puzzle);
        if (!fault) return report(Exit::stopped, "stopped");
        if (fault->empty()) return report(Exit::answered, "ok");
        report(Exit::no_solution, "wrong",
               concat(input_.name(), ':', attempt->record.line, ": ", *fault));
    }

    void finish() override {
        if (const std::optional<Attempt> extra = next_attempt())
            report(Exit::no_solution, "wrong",
                   concat(input_.name(), ':', extra->record.line,
                          ": there are more answers than puzzles"));
    }

private:
    std::optional<Attempt> next_attempt() {
        try {
            for (; const std::optional<Line> line = lines_.peek(); lines_.skip()) {
                const std::string_view text = trim(line->text);
                if (const std::optional<Verdict> claim = claim_in(text)) {
                    Attempt attempt{{}, claim};
                    attempt.record.line = line->number;
                    lines_.skip();
                    return attempt;
                }
                if (std::ranges::any_of(text, is_alphanumeric) ||
                    text.find('<') != std::string::npos)
                    break;
            }
            Attempt attempt;
            return reader_.read(attempt.record) ? std::optional(attempt) : std::nullopt;
        } catch (const InputError& error) {
            throw Failure(concat(input_.name(), ':', error.line(), ": ", error.what()));
        }
    }

    /// Empty if the answer is right, and nothing if the search was stopped.
    std::optional<std::string> fault_in(const Attempt& attempt, const Record& puzzle) const {
        if (!attempt.record.error.empty()) return attempt.record.error;
        const SudokuRequest& request = run_.request;
        const sudoku::Rules rules = puzzle.rules(request.rules);
        const sudoku::Settings settings = request.settings(rules, run_.whole.stopper(), 1);
        const bool wants_unique = request.judge != nullptr && !request.judge->if_several.empty();
        const sudoku::Grid& grid = attempt.record.grid;
        if (!attempt.claim) {
            const auto geometry = sudoku::Geometry::of(puzzle.grid.side(), rules);
            std::string fault = verify(puzzle.grid, grid, *geometry, puzzle.symbols()).fault;
            if (!fault.empty() || !(settings.smallest || wants_unique)) return fault;
        }

        const sudoku::Answer truth = sudoku::solve(puzzle.grid, settings);
        if (truth.verdict == Verdict::stopped) return std::nullopt;
        if (attempt.claim == truth.verdict) return "";
        if (truth.verdict == Verdict::none) return "the puzzle has no solution";
        if (attempt.claim)
            return truth.verdict == Verdict::unique ? "the puzzle has exactly one solution"
                                                    : "the puzzle has several solutions";
        if (wants_unique && truth.verdict == Verdict::several)
            return concat("the puzzle has several solutions, so the judge wants ",
                          request.judge->if_several);
        const auto [mine, smallest] = std::ranges::mismatch(grid.cells(), truth.grid.cells());
        if (mine == grid.cells().end()) return "";
        return concat(
            "this is a solution, but the smallest has ",
            sudoku::spelled(*smallest, puzzle.symbols()), " in ",
            sudoku::cell_name(static_cast<int>(mine - grid.cells().begin()), grid.side()));
    }

    void report(Exit exit, std::string_view status, const std::string& fault = "") {
        run_.tally.add(exit);
        if (run_.request.format != sudoku::Format::json)
            return print(concat(status, fault.empty() ? "" : ": ", fault, '\n'));
        print(concat(R"({"puzzle":)", ++reported_, R"(,"status":")", status, '"',
                     fault.empty() ? "" : R"(,"error":)" + json_string(fault), "}\n"));
    }

    SudokuRun& run_;
    Input input_;
    Lines lines_;
    sudoku::Reader reader_;
    std::size_t reported_ = 0;
};

}  // namespace

std::unique_ptr<PuzzleSink> make_checker(SudokuRun& run) { return std::make_unique<Checker>(run); }

}  // namespace gavotte::cli

#include <sudoku_text/writer.hpp>
#include <support/numbers.hpp>
#include <teach/compare.hpp>

#include "ask/ask.hpp"
#include "shell/output.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

std::string table_row(std::string_view algorithm, const std::array<std::string, 3>& figures) {
    constexpr std::size_t first_width = 29, width = 17;
    std::string row = concat(algorithm, std::string(first_width - algorithm.size(), ' '));
    for (const std::string& figure : figures)
        row += std::string(width - std::min(figure.size(), width - 2), ' ') + figure;
    return row + '\n';
}

Tally print_comparison(std::span<const teach::Trial> trials) {
    print(table_row("method", {"nodes", "digits placed", "time"}));
    Tally tally{Exit::stopped};
    for (const teach::Trial& trial : trials) {
        const std::string_view bound = trial.stopped ? "at least " : "";
        print(table_row(trial.algorithm, {concat(bound, trial.nodes), concat(bound, trial.digits),
                                          concat(bound, duration_text(trial.time.count()))}));
        if (!trial.stopped)
            tally = {trial.solved ? Exit::answered : Exit::no_solution, int{trial.solved},
                     trial.nodes};
    }
    if (tally.exit == Exit::no_solution) print("no solution\n");
    return tally;
}

class Single : public PuzzleSink {
public:
    explicit Single(SudokuContext& context)
        : context_(context), flag_(spelled(*context.request.search.needs_one_problem)) {}

    void add(const Origin& origin, sudoku::ParsedPuzzle&& parsed) override {
        if (puzzle_) parsed.error = flag_ + " takes one puzzle, and this is a second";
        if (parsed.error.empty())
            parsed.error = parsed.find_clash(context_.request.rules).value_or("");
        place_ = concat(origin.file, ':', parsed.line);
        if (!parsed.error.empty()) refuse<Failure>(place_, ": ", parsed.error);
        puzzle_ = std::move(parsed);
    }

    void finish() override {
        if (!puzzle_) refuse_usage(flag_, " needs a puzzle");
        const sudoku::Rules rules = puzzle_->rules(context_.request.rules);
        context_.tally.add(
            context_.request.search.mode == Mode::compare
                ? print_comparison(teach::compare(puzzle_->grid, rules, context_.run.stopper()))
                : ask_as_exact_cover(rules));
    }

private:
    Tally ask_as_exact_cover(const sudoku::Rules& rules) {
        const Problem problem = sudoku::encode(puzzle_->grid, rules);
        const std::unique_ptr<ProblemWriter> writer = make_writer(problem);
        const auto lesson = [&] {
            return teach::sudoku_lesson(puzzle_->grid, rules, puzzle_->symbols());
        };
        Tally tally =
            ask({place_, problem, {}, *writer, {NoSolution::Way::note_and_status}, lesson},
                context_.run);
        const SearchOptions& search = context_.request.search;
        if (shown_ && search.mode == Mode::first && search.watching) note_others(rules);
        return tally;
    }

    std::unique_ptr<ProblemWriter> make_writer(const Problem& problem) {
        const std::optional<OutputFormat> format = context_.request.format;
        if (format == OutputFormat::json)
            return make_json_writer([&](JsonWriter& json, const Solution& solution) {
                shown_ = sudoku::decode(problem, solution);
                json.member("solution", one_line(*shown_, *puzzle_));
            });
        const auto describe = [&](std::string& out, const Solution& solution) {
            shown_ = sudoku::decode(problem, solution);
            context_.writer.solution(out, {*puzzle_, 1}, *shown_, sudoku::Verdict::solved);
        };
        const bool has_blocks = is_block(format ? grid_format_of(*format) : puzzle_->format);
        return has_blocks ? make_drawing_writer(describe) : make_line_writer(describe);
    }

    /// The tree's first solution need not be the smallest, which is what is printed otherwise.
    void note_others(const sudoku::Rules& rules) const {
        if (context_.request.search.quiet) return;
        const Stopper& stopper = context_.run.stopper();
        const sudoku::Answer usual = sudoku::solve(
            puzzle_->grid,
            {.rules = rules, .time_limit = stopper.time_left(), .stop = stopper.token()});
        if (usual.verdict != sudoku::Verdict::several) return;
        tell(concat(place_, ": not unique: this is the first solution that the search met, ",
                    puzzle_->digits() > 9  ? "and may not be"
                    : shown_ == usual.grid ? "and also"
                                           : "and is not",
                    " the smallest"));
    }

    SudokuContext& context_;
    std::string flag_;  // that takes only one puzzle
    std::optional<sudoku::ParsedPuzzle> puzzle_;
    std::string place_;
    std::optional<sudoku::Grid> shown_;  // the latest solution that has been printed
};

}  // namespace

std::unique_ptr<PuzzleSink> make_single(SudokuContext& context) {
    return std::make_unique<Single>(context);
}

}  // namespace gavotte::cli

#include "answers.hpp"

#include <sudoku/diagnosis.hpp>
#include <sudoku/reasoner.hpp>
#include <sudoku_text/writer.hpp>
#include <support/concat.hpp>

#include <utility>

#include "ask/advice.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {

using sudoku::Verdict;

void Answers::add(NumberedPuzzle puzzle, const sudoku::Answer& answer) {
    const SudokuRequest& request = context_.request;
    const sudoku::ParsedPuzzle& parsed = puzzle.parsed;
    tally_.nodes += answer.nodes;
    if (add_unless_solvable(puzzle, answer.verdict)) return;
    if (request.search.mode == Mode::hint)
        return context_.writer.hint(
            text_, puzzle,
            hint_text(parsed.grid, parsed.rules(request.rules), answer, parsed.symbols()));
    if (answer.verdict == Verdict::several && !judge_has_words_for(Verdict::several))
        note_several(parsed, parsed.digits() <= 9 || request.smallest
                                 ? "this is the smallest, and --count tells how many there are"
                                 : "this is any one, and --smallest finds the smallest");
    if (request.judge != nullptr && request.judge->wants_sum)
        sum_ += sudoku::Judge::term_of(answer.grid);
    context_.writer.solution(text_, puzzle, answer.grid, answer.verdict);
}

void Answers::add(NumberedPuzzle puzzle, const Total& count) {
    if (count.solutions == 0 && add_clash(puzzle)) return;
    tally_.add(count);
    if (count.outcome == Outcome::stopped)
        notes_.push_back({Note::Kind::stopped, puzzle.parsed.line,
                          advice_after_stop(context_.run, puzzle.number == 1)});
    context_.writer.count(text_, puzzle, count);
}

void Answers::add(NumberedPuzzle puzzle, const sudoku::Walkthrough& way) {
    if (add_unless_solvable(puzzle, way.verdict)) return;
    if (way.verdict == Verdict::several)
        note_several(puzzle.parsed, "the steps hold for all of them");
    if (const std::string_view symbols = puzzle.parsed.symbols();
        !symbols.empty() && symbols != sudoku::usual_symbols(9))
        notes_.push_back({Note::Kind::renamed, puzzle.parsed.line,
                          concat("the steps write ", symbols, " as 123456789")});
    context_.writer.steps(text_, puzzle, way);
}

void Answers::add(NumberedPuzzle puzzle, const sudoku::Rating& rating) {
    if (!add_unless_unique(puzzle, rating.verdict)) context_.writer.rating(text_, puzzle, rating);
}

void Answers::add(NumberedPuzzle puzzle, const sudoku::Revision& revision) {
    if (context_.request.tool == Flag::candidates) {
        if (!add_unless_solvable(puzzle, revision.verdict))
            context_.writer.candidates(text_, puzzle, revision.grid);
    } else if (!add_unless_unique(puzzle, revision.verdict)) {
        sudoku::ParsedPuzzle revised = puzzle.parsed;
        revised.grid = revision.grid;
        context_.writer.revision(text_, puzzle, revised, Status::minimised);
    }
}

void Answers::add(NumberedPuzzle puzzle, const sudoku::Repairs& repairs) {
    if (repairs.verdict == Verdict::stopped) return add_stopped(puzzle);
    if (repairs.verdict == Verdict::unique)
        return context_.writer.status(text_, puzzle, Status::ok, "");
    if (repairs.found.empty()) tally_.add(Exit::no_solution);
    context_.writer.repairs(text_, puzzle, repairs.found);
}

void Answers::add(NumberedPuzzle puzzle, const sudoku::Grid& grid) {
    if (context_.request.tool == Flag::unsolved)
        return context_.writer.revision(text_, puzzle, puzzle.parsed, Status::unsolved);
    if (add_clash(puzzle)) return;
    sudoku::ParsedPuzzle form;
    form.grid = sudoku::canonical(grid);
    context_.writer.revision(text_, puzzle, form, Status::canonical);
}

std::size_t Answers::add_bare_lines(std::span<const sudoku::Answer> answers) {
    if (context_.request.search.mode == Mode::hint || !context_.writer.prints_bare_lines())
        return 0;
    std::size_t count = 0;
    for (; count < answers.size(); ++count) {
        const sudoku::Answer& answer = answers[count];
        if (answer.verdict != Verdict::unique && answer.verdict != Verdict::solved) break;
        tally_.nodes += answer.nodes;
    }
    sudoku::write_solution_lines(text_, answers.first(count));
    solved_ += count;
    return count;
}

void Answers::add_invalid(NumberedPuzzle puzzle, const std::string& cause) {
    tally_.add(Exit::bad_input);
    notes_.push_back({Note::Kind::invalid, puzzle.parsed.line, cause});
    context_.writer.status(text_, puzzle, Status::invalid, cause);
}

void Answers::add_listed(NumberedPuzzle puzzle, const sudoku::Grid& solution) {
    context_.writer.solution(text_, puzzle, solution, Verdict::solved);
}

void Answers::end_list(NumberedPuzzle puzzle, const Total& total) {
    tally_.add(total);
    if (total.solutions == 0 || total.outcome == Outcome::stopped)
        add_unsolved(puzzle, total.outcome == Outcome::stopped);
}

void Answers::deliver(std::string_view file) {
    context_.writer.deliver(text_);
    for (const Note& note : notes_) context_.notes.add(file, note);
    tally_.solutions += std::exchange(solved_, 0);
    context_.tally.add(tally_);
    if (tally_.exit != Exit::answered) set_exit_on_closed_pipe(context_.tally.exit);
    context_.sum += std::exchange(sum_, 0);
    text_.clear();
    notes_.clear();
    tally_ = {};
}

// Such words are an ordinary answer: they get no note, and leave the exit status alone.
bool Answers::judge_has_words_for(Verdict verdict) const {
    return context_.request.judge != nullptr && context_.request.judge->has_words_for(verdict);
}

// Givens that clash leave no solution, so only the puzzles that have none are checked for that.
bool Answers::add_clash(NumberedPuzzle puzzle) {
    const std::optional<std::string> clash = puzzle.parsed.find_clash(context_.request.rules);
    if (clash) add_invalid(puzzle, *clash);
    return clash.has_value();
}

void Answers::add_unsolved(NumberedPuzzle puzzle, bool stopped) {
    if (stopped || !judge_has_words_for(Verdict::none)) {
        if (add_clash(puzzle)) return;
        if (stopped) return add_stopped(puzzle);
        tally_.add(Exit::no_solution);
        note_none(puzzle.parsed);
    }
    context_.writer.status(text_, puzzle, Status::no_solution, "");
}

void Answers::add_stopped(NumberedPuzzle puzzle) {
    tally_.add(Exit::stopped);
    notes_.push_back({Note::Kind::stopped, puzzle.parsed.line,
                      advice_after_stop(context_.run, puzzle.number == 1)});
    context_.writer.status(text_, puzzle, Status::stopped, "");
}

bool Answers::add_unless_solvable(NumberedPuzzle puzzle, Verdict verdict) {
    const bool is_unsolved = verdict == Verdict::none || verdict == Verdict::stopped;
    if (is_unsolved)
        add_unsolved(puzzle, verdict == Verdict::stopped);
    else
        ++solved_;
    return is_unsolved;
}

bool Answers::add_unless_unique(NumberedPuzzle puzzle, Verdict verdict) {
    if (add_unless_solvable(puzzle, verdict)) return true;
    if (verdict == Verdict::unique) return false;
    tally_.add(Exit::no_solution);
    note_several(puzzle.parsed, "this needs exactly one");
    context_.writer.status(text_, puzzle, Status::not_unique, "");
    return true;
}

void Answers::note_none(const sudoku::ParsedPuzzle& puzzle) {
    const auto find_cause = [puzzle, &request = context_.request]() -> std::string {
        const std::string cause =
            why_no_solution(puzzle.grid, puzzle.rules(request.rules), puzzle.symbols());
        return cause.empty() ? "the grid cannot be completed" : cause;
    };
    notes_.push_back({Note::Kind::no_solution, puzzle.line, "", find_cause});
}

void Answers::note_several(const sudoku::ParsedPuzzle& puzzle, std::string_view advice) {
    const auto find_cause = [puzzle, advice, &context = context_] {
        // A note is not worth a long search, which is likely in a big grid.
        const Stopper::Seconds patience{puzzle.digits() <= 9 ? 1 : 0.05};
        const Stopper& stopper = context.run.stopper();
        const std::string cause =
            why_not_unique(
                puzzle.grid, puzzle.rules(context.request.rules),
                {stopper.token(), std::min(patience, stopper.time_left().value_or(patience))})
                .cause;
        return concat(cause.empty() ? "there are several solutions" : cause, "; ", advice);
    };
    notes_.push_back({Note::Kind::not_unique, puzzle.line, "", find_cause});
}

}  // namespace gavotte::cli

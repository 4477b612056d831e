#include "answers.hpp"

#include <sudoku/reasoner.hpp>
#include <sudoku_text/writer.hpp>

#include <utility>

#include "ask/advice.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {

using sudoku::Verdict;

void Answers::add(NumberedPuzzle puzzle, const sudoku::Answer& answer) {
    const SudokuRequest& request = context_.request;
    const sudoku::ParsedPuzzle& parsed = puzzle.parsed;
    tally_.nodes += answer.nodes;
    if (!answer.solved()) return add_unsolved(puzzle, answer.verdict == Verdict::stopped);
    ++solved_;
    if (request.search.mode == Mode::hint)
        return context_.writer.hint(
            text_, puzzle,
            hint_text(parsed.grid, parsed.rules(request.rules), answer, parsed.symbols()));
    if (answer.verdict == Verdict::several) note_several(parsed);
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
        tally_.add(stopped ? Exit::stopped : Exit::no_solution);
        notes_.push_back(
            stopped ? Note{Note::Kind::stopped, puzzle.parsed.line,
                           advice_after_stop(context_.run, puzzle.number == 1)}
                    : Note{Note::Kind::no_solution, puzzle.parsed.line, why_none(puzzle.parsed)});
    }
    context_.writer.status(text_, puzzle, stopped ? Status::stopped : Status::no_solution, "");
}

std::string Answers::why_none(const sudoku::ParsedPuzzle& puzzle) const {
    const std::string dead_end = puzzle.find_dead_end(context_.request.rules);
    return dead_end.empty() ? "they cannot be completed" : dead_end;
}

void Answers::note_several(const sudoku::ParsedPuzzle& puzzle) {
    if (judge_has_words_for(Verdict::several)) return;
    notes_.push_back({Note::Kind::not_unique, puzzle.line,
                      puzzle.digits() <= 9 || context_.request.smallest
                          ? "this is the smallest of several solutions; --count tells how many"
                          : "this is one of several solutions; --smallest finds the smallest"});
}

}  // namespace gavotte::cli

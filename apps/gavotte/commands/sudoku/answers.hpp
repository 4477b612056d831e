#pragma once

#include "ask/run.hpp"
#include "notes.hpp"
#include "request.hpp"

namespace gavotte::cli {

/// What the parts of one `gavotte sudoku` run share.
struct SudokuContext {
    const SudokuRequest& request;
    const Run& run;
    SudokuWriter& writer;
    Notes notes;
    Tally tally{};
    std::size_t puzzles_read = 0;
    std::uint64_t sum = 0;  // for a judge that wants one
};

/// The answers to some puzzles: their text, their notes and their tally. Any one thread may gather
/// them, since the run is changed only by deliver().
class Answers {
public:
    explicit Answers(SudokuContext& context) : context_(context) {}

    void add(NumberedPuzzle puzzle, const sudoku::Answer& answer);
    void add(NumberedPuzzle puzzle, const Total& count);
    void add(NumberedPuzzle puzzle, const sudoku::Walkthrough& way);
    void add(NumberedPuzzle puzzle, const sudoku::Rating& rating);
    /// Its candidates, or the puzzle minimised.
    void add(NumberedPuzzle puzzle, const sudoku::Revision& revision);
    void add(NumberedPuzzle puzzle, const sudoku::Repairs& repairs);
    /// For the modes that need no search.
    void add(NumberedPuzzle puzzle, const sudoku::Grid& grid);
    /// For puzzles that came as plain lines. Takes answers from the front for as long as they need
    /// nothing but a line of digits, and returns how many.
    std::size_t add_bare_lines(std::span<const sudoku::Answer> answers);
    void add_invalid(NumberedPuzzle puzzle, const std::string& cause);

    /// One of a puzzle's solutions, and then the end of their list.
    void add_listed(NumberedPuzzle puzzle, const sudoku::Grid& solution);
    void end_list(NumberedPuzzle puzzle, const Total& total);

    /// Prints and forgets what has been added.
    void deliver(std::string_view file);

    void reserve(std::size_t puzzles) { text_.reserve(puzzles * 82); }

private:
    bool judge_has_words_for(sudoku::Verdict verdict) const;
    bool add_clash(NumberedPuzzle puzzle);
    void add_unsolved(NumberedPuzzle puzzle, bool stopped);
    void add_stopped(NumberedPuzzle puzzle);
    /// Unless the puzzle has a solution, or just one, these answer with what it has and return
    /// true.
    bool add_unless_solvable(NumberedPuzzle puzzle, sudoku::Verdict verdict);
    bool add_unless_unique(NumberedPuzzle puzzle, sudoku::Verdict verdict);
    void note_none(const sudoku::ParsedPuzzle& puzzle);
    void note_several(const sudoku::ParsedPuzzle& puzzle, std::string_view advice);

    SudokuContext& context_;
    std::string text_;
    std::vector<Note> notes_;
    Tally tally_;
    std::uint64_t solved_ = 0, sum_ = 0;  // not yet in the run's
};

}  // namespace gavotte::cli

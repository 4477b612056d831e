#pragma once

#include "answers.hpp"

namespace gavotte::cli {

/// What the parts of one `gavotte sudoku` run share.
struct SudokuRun {
    SudokuRequest request;
    Stopper stopper;
    Notes notes;
    Tally tally{};
    std::size_t puzzles_read = 0;
};

/// Takes the puzzles of a run, in order, and sees that they are answered.
class PuzzleSink {
public:
    virtual ~PuzzleSink() = default;

    virtual void add(const std::string& file, sudoku::Record record) = 0;
    /// Answers all that have been added. It is called before each wait and after each file.
    virtual void catch_up() {}
    /// Called once, when there are no more puzzles.
    virtual void finish() {}
};

/// The sink that does what the request asks.
std::unique_ptr<PuzzleSink> make_sink(SudokuRun& run);

}  // namespace gavotte::cli

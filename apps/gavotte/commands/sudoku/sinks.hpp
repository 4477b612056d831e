#pragma once

#include <sudoku_text/reader.hpp>

#include "answers.hpp"

namespace gavotte::cli {

/// Where a puzzle came from.
struct Origin {
    const std::string& file;
    /// How much of the file has been read, or 0 if its size is not known, and its lines so far.
    double fraction;
    std::size_t lines;
};

/// Takes the puzzles of a run, in order, and sees that they are answered.
class PuzzleSink {
public:
    virtual ~PuzzleSink() = default;

    virtual void add(const Origin& origin, sudoku::ParsedPuzzle&& puzzle) = 0;
    /// After a classic puzzle, it may take some more straight from the reader. Returns how many.
    virtual std::size_t take_plain_lines(sudoku::LayoutReader& /*reader*/) { return 0; }
    /// Answers all that have been added. It is called before each wait and after each file.
    virtual void catch_up() {}
    /// Called once, if all the input has been read.
    virtual void finish() {}
};

/// Solves, counts, hints or uses a tool, on many puzzles at a time.
std::unique_ptr<PuzzleSink> make_batcher(SudokuContext& context);
/// Prints every solution of each puzzle as it is found.
std::unique_ptr<PuzzleSink> make_lister(SudokuContext& context);
/// Compares each puzzle with somebody's answer.
std::unique_ptr<PuzzleSink> make_checker(SudokuContext& context);
/// Takes just one puzzle, and treats it as an exact-cover problem.
std::unique_ptr<PuzzleSink> make_single(SudokuContext& context);

}  // namespace gavotte::cli

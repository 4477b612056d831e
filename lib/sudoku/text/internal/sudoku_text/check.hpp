// Checking somebody's answers to puzzles.
#pragma once

#include <sudoku_text/judges.hpp>
#include <sudoku_text/reader.hpp>

namespace gavotte::sudoku {

/// What somebody has answered: a grid, or words in its place.
struct Attempt {
    ParsedPuzzle parsed;
    /// What the words say, if there are words.
    std::optional<Verdict> claim{};
};

/// Reads a file of answers. Both calls give nothing at its end, and throw InputError.
class AttemptReader {
public:
    /// The lines must outlive it.
    explicit AttemptReader(Lines& lines) : lines_(lines), reader_(lines) {}

    /// The next answer, which is expected in this puzzle's size and symbols.
    std::optional<Attempt> next_for(const ParsedPuzzle& puzzle);
    std::optional<Attempt> next();

private:
    Lines& lines_;
    LayoutReader reader_;
};

/// Whether an answer is right. It gives nothing if a search was needed, and was stopped. The
/// settings hold the puzzle's rules, and say whether only the smallest solution is right. A judge,
/// if there is one, may also want to be told of several solutions.
std::optional<Verification> check_attempt(const Attempt& attempt, const ParsedPuzzle& puzzle,
                                          const Settings& settings, const Judge* judge);

}  // namespace gavotte::sudoku

#pragma once

#include <sudoku_text/reader.hpp>

#include "convert.hpp"

namespace gavotte::python {

/// What the keywords say of a Sudoku, besides what it says of itself.
struct SudokuRules {
    explicit SudokuRules(const Keywords& keywords);

    /// These rules together with the puzzle's own. Throws std::invalid_argument if they do not fit.
    sudoku::Rules of(const sudoku::ParsedPuzzle& puzzle) const;

    sudoku::Rules rules;
    sudoku::Expected expected;
};

/// The caller adds the rules, which may differ from puzzle to puzzle.
sudoku::Settings sudoku_settings(const Keywords& keywords, std::stop_token stop);

/// A grid that is to be written as the puzzle was.
sudoku::ParsedPuzzle in_style_of(sudoku::ParsedPuzzle puzzle, const sudoku::Grid& grid);

}  // namespace gavotte::python

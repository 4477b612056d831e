#pragma once

#include <sudoku_text/record.hpp>
#include <teach/page.hpp>

namespace gavotte::cli {

/// The words and the picture for a puzzle's encoding.
teach::Lesson sudoku_lesson(const sudoku::Record& puzzle, const sudoku::Rules& rules,
                            const Problem& problem);

/// The options of that encoding that are givens.
std::vector<Option> given_options(const sudoku::Grid& puzzle, const Problem& problem);

}  // namespace gavotte::cli

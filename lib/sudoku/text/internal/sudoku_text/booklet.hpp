// Sudoku to print, as one HTML file.
#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

/// A puzzle with its grade and its answer, on one line. Entries can be made on any thread.
std::string booklet_entry(std::size_t number, const Grid& puzzle, const Answer& answer,
                          const Rules& rules, std::string_view symbols);

/// The booklet of those entries, with the answers at the back or without them.
std::string booklet_of(std::string_view entries, bool has_answers = true);

}  // namespace gavotte::sudoku

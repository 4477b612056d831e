// A layout is one function. If the next line starts a puzzle in that layout, it fills in the
// record, skips the puzzle's lines and returns true, even if the puzzle is malformed.
#pragma once

#include <sudoku_text/reader.hpp>

namespace gavotte::sudoku {

using Layout = bool(Lines& lines, Record& record);

Layout read_one_line;
Layout read_leetcode;
Layout read_rows;

/// In the order they are tried.
inline constexpr std::array layouts{read_one_line, read_leetcode, read_rows};

}  // namespace gavotte::sudoku

# Sudoku as people and judges write it. It serves the programs, and is not installed.
gavotte_library(sudoku_text
  cells.cpp reader.cpp writer.cpp
  layouts/leetcode.cpp layouts/one_line.cpp layouts/rows.cpp)
target_link_libraries(gavotte_sudoku_text PUBLIC gavotte_sudoku gavotte_support)

# Sudoku as people and judges write it. It serves the programs, and is not installed.
gavotte_library(sudoku_text
  alphabet.cpp cells.cpp line_of_cells.cpp reader.cpp regions.cpp writer.cpp
  layouts/array.cpp layouts/one_line.cpp layouts/row.cpp layouts/rows.cpp layouts/sections.cpp
  layouts/spreadsheet.cpp layouts/table.cpp layouts/xml.cpp)
target_include_directories(gavotte_sudoku_text PUBLIC ../internal)

# The static library, if there is one, since loading a shared one takes longer than a puzzle.
find_library(GAVOTTE_PUGIXML NAMES libpugixml.a pugixml REQUIRED)
find_path(GAVOTTE_PUGIXML_HEADERS pugixml.hpp REQUIRED)
target_include_directories(gavotte_sudoku_text SYSTEM PRIVATE ${GAVOTTE_PUGIXML_HEADERS})
target_link_libraries(gavotte_sudoku_text
  PUBLIC gavotte_sudoku gavotte_support
  PRIVATE ${GAVOTTE_PUGIXML})

gavotte_precompile(gavotte_sudoku_text)

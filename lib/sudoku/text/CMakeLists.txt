# Sudoku as people and judges write it. It is a target of its own, so that only the programs that use
# it need pugixml.
gavotte_library(sudoku_text
  read/alphabet.cpp read/cells.cpp read/line_of_cells.cpp read/reader.cpp read/regions.cpp
  read/layouts/array.cpp read/layouts/one_line.cpp read/layouts/row.cpp read/layouts/rows.cpp
  read/layouts/sections.cpp read/layouts/spreadsheet.cpp read/layouts/table.cpp
  read/layouts/xml.cpp
  write/writer.cpp
  check/check.cpp
  sudoku_text.cpp)
target_link_libraries(gavotte_sudoku_text
  PUBLIC gavotte_sudoku
  PRIVATE $<BUILD_INTERFACE:gavotte_sudoku_internal>)
target_link_libraries(gavotte_sudoku_text_internal INTERFACE gavotte_sudoku_internal)

if(GAVOTTE_USE_PUGIXML)
  gavotte_find_dependency(pugixml)
endif()
if(TARGET gavotte::pugixml)
  target_compile_definitions(gavotte_sudoku_text PRIVATE GAVOTTE_HAS_PUGIXML)
  target_link_libraries(gavotte_sudoku_text PRIVATE gavotte::pugixml)
else()
  message(STATUS "gavotte: without pugixml, so Sudoku in XML is refused")
endif()

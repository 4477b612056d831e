# Sudoku as people and judges write it. It is a target of its own, so that only the programs that use
# it need pugixml.
gavotte_library(sudoku_text
  read/alphabet.cpp read/awaited_grid.cpp read/cells.cpp read/line_of_cells.cpp read/reader.cpp
  read/regions.cpp read/skipped_text.cpp
  read/data/document.cpp read/data/grids.cpp read/data/json.cpp read/data/puzzle_search.cpp
  read/data/rule_keys.cpp
  read/layouts/brackets.cpp read/layouts/frames.cpp read/layouts/one_line.cpp read/layouts/row.cpp
  read/layouts/rows.cpp read/layouts/samurai.cpp read/layouts/sections.cpp read/layouts/sheet.cpp
  read/layouts/spreadsheet.cpp read/layouts/table.cpp read/layouts/typed_clues.cpp
  read/layouts/variant_strings.cpp read/layouts/xml.cpp
  read/variants/fpuzzles.cpp read/variants/iss.cpp read/variants/killer_strings.cpp
  read/variants/links.cpp read/variants/lz_string.cpp read/variants/solo.cpp read/variants/variants.cpp
  write/booklet.cpp write/clue_shapes.cpp write/pencil_marks.cpp write/picture.cpp write/writer.cpp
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

# It is only headers, so an installed gavotte does not need it.
if(GAVOTTE_USE_NLOHMANN_JSON)
  find_package(nlohmann_json 3.9 QUIET)
endif()
if(TARGET nlohmann_json::nlohmann_json)
  target_compile_definitions(gavotte_sudoku_text PRIVATE GAVOTTE_HAS_NLOHMANN_JSON)
  target_link_libraries(gavotte_sudoku_text PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  set_property(GLOBAL APPEND PROPERTY gavotte_linked_files ${nlohmann_json_CONFIG})
else()
  message(STATUS "gavotte: without nlohmann/json, so JSON is read as a literal, with no \\u escapes")
endif()

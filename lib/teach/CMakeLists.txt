gavotte_library(teach narrator.cpp)
target_link_libraries(gavotte_teach PUBLIC gavotte_cover)

# Lessons, traces and pages serve the programs and Python, and are not installed.
if(GAVOTTE_BUILD_APPS OR GAVOTTE_BUILD_PYTHON)
  # Each module comes after those that it imports.
  set(modules data.js draw.js replay.js timeline.js sentences.js
    sudoku.js board.js choices.js matrix.js links.js tree.js main.js)
  list(TRANSFORM modules PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/page/)
  add_custom_command(OUTPUT page_text.cpp
    COMMAND ${CMAKE_COMMAND} "-Dmodules=${modules}" -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS embed.cmake page/index.html page/style.css ${modules}
    VERBATIM)
  # A target of its own, since one with a generated file waits for all that it links to.
  add_library(gavotte_page_text STATIC ${CMAKE_CURRENT_BINARY_DIR}/page_text.cpp)
  target_compile_features(gavotte_page_text PRIVATE cxx_std_20)
  target_compile_options(gavotte_page_text PRIVATE -Wno-overlength-strings)
  set_target_properties(gavotte_page_text PROPERTIES POSITION_INDEPENDENT_CODE ON)

  gavotte_library(lessons lessons/compare.cpp lessons/packing.cpp lessons/sudoku.cpp page.cpp trace.cpp)
  target_link_libraries(gavotte_lessons
    PUBLIC gavotte_teach gavotte_packing gavotte_sudoku
    PRIVATE gavotte_page_text gavotte_sudoku_text_internal)
endif()

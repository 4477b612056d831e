gavotte_library(teach narrator.cpp)
target_link_libraries(gavotte_teach PUBLIC gavotte_cover)

# Lessons, traces and pages serve the programs, Python and the playground, and are not installed.
if(gavotte_has_apps)
  gavotte_page(${CMAKE_CURRENT_BINARY_DIR}/page_text.cpp OPENING page/recording.html MODULES page/main.js)
  # A target of its own, since one with a generated file waits for all that it links to.
  add_library(gavotte_page_text STATIC ${CMAKE_CURRENT_BINARY_DIR}/page_text.cpp)
  target_compile_features(gavotte_page_text PRIVATE cxx_std_20)
  target_compile_options(gavotte_page_text PRIVATE -Wno-overlength-strings)
  set_target_properties(gavotte_page_text PROPERTIES POSITION_INDEPENDENT_CODE ON)

  gavotte_library(lessons lessons/compare.cpp lessons/packing.cpp lessons/sudoku.cpp
    page.cpp recording.cpp trace.cpp)
  target_link_libraries(gavotte_lessons
    PUBLIC gavotte_teach gavotte_cover_internal gavotte_packing_internal gavotte_sudoku
    PRIVATE gavotte_page_text gavotte_sudoku_text_internal)
endif()

add_library(test_grids STATIC oracle.cpp random_grids.cpp)
target_link_libraries(test_grids PUBLIC gavotte::gavotte)

set(files kernel_test.cpp known_values_test.cpp pack_lanes_test.cpp properties_test.cpp)
# An emulator is slow, and these have no kernel of their own.
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND files
    plain_lines_test.cpp progress_test.cpp reading_test.cpp rules_test.cpp text_test.cpp)
endif()
gavotte_tests(sudoku EACH_SIMD SHARED_DATA FILES ${files} 
  LINK test_grids gavotte_support gavotte_sudoku_private gavotte_sudoku_text_internal)

add_library(test_grids STATIC clue_oracle.cpp oracle.cpp random_grids.cpp)
target_link_libraries(test_grids PUBLIC gavotte::gavotte)

gavotte_tests(sudoku EACH_SIMD SHARED_DATA
  KERNELS kernel_test.cpp known_values_test.cpp pack_lanes_test.cpp properties_test.cpp
  MAIN rules_test.cpp text_test.cpp
  FILES plain_lines_test.cpp progress_test.cpp reading_test.cpp
  LINK test_grids gavotte_support gavotte_sudoku_private gavotte_sudoku_text_internal)

gavotte_tests(setting SHARED_DATA
  MAIN steps_test.cpp tools_test.cpp
  LINK test_grids gavotte_sudoku_private gavotte_sudoku_internal)

# The search on masks is the same code for every instruction set.
gavotte_tests(variants SHARED_DATA
  MAIN clue_properties_test.cpp variants_test.cpp
  LINK test_grids gavotte_cover_internal gavotte_sudoku_internal)

add_library(test_grids STATIC oracle.cpp random_grids.cpp)
target_link_libraries(test_grids PUBLIC gavotte::gavotte)

gavotte_tests(sudoku EACH_SIMD SHARED_DATA
  FILES
    known_values_test.cpp
    properties_test.cpp
    rules_test.cpp
  LINK test_grids)

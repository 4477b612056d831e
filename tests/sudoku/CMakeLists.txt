add_library(test_grids STATIC oracle.cpp random_grids.cpp)
target_link_libraries(test_grids PUBLIC gavotte::gavotte)

set(files known_values_test.cpp properties_test.cpp)
# An emulator is slow, and this has no kernel of its own.
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND files rules_test.cpp)
endif()
gavotte_tests(sudoku EACH_SIMD SHARED_DATA FILES ${files} LINK test_grids)

add_library(test_canonical STATIC canonical.cpp)
target_link_libraries(test_canonical PUBLIC gavotte_packing_internal)

gavotte_tests(packing
  FILES
    pictures_test.cpp
    puzzles_test.cpp
    symmetry_test.cpp
  LINK test_canonical)

add_library(test_problems STATIC oracle.cpp problems.cpp)
target_link_libraries(test_problems PUBLIC gavotte::gavotte PRIVATE gavotte_support)

gavotte_tests(cover EACH_SIMD SHARED_DATA
  FILES
    basics_test.cpp
    calls_test.cpp
    cheapest_test.cpp
    engines_test.cpp
    long_search_test.cpp
    memo_test.cpp
    sat_test.cpp
    text_test.cpp
  LINK test_problems gavotte_cover_internal)

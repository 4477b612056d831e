gavotte_tests(cover EACH_SIMD
  FILES
    basics_test.cpp)

gavotte_tests(support
  FILES
    lines_test.cpp)

gavotte_tests(layout
  FILES
    folders_test.cpp
    portability_test.cpp)

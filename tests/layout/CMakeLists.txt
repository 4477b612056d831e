gavotte_tests(layout
  FILES
    folders_test.cpp)

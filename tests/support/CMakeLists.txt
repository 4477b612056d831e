gavotte_tests(support
  FILES
    json_writer_test.cpp
    lines_test.cpp
    system_test.cpp)

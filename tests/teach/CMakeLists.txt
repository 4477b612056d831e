find_package(nlohmann_json 3.11 REQUIRED)

gavotte_tests(teach
  FILES
    events_test.cpp
    guided_test.cpp
    watching_test.cpp
  LINK gavotte_lessons_internal test_program test_problems nlohmann_json::nlohmann_json)

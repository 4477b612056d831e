find_package(nlohmann_json 3.11 REQUIRED)

gavotte_tests(teach
  FILES
    events_test.cpp
    watching_test.cpp
  LINK test_program test_problems nlohmann_json::nlohmann_json)

if(CMAKE_BUILD_TYPE STREQUAL Release)
  add_test(NAME teach.page
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/page_test.sh $<TARGET_FILE:gavotte_cli> ${PROJECT_SOURCE_DIR})
  set_tests_properties(teach.page PROPERTIES SKIP_RETURN_CODE 77)
endif()

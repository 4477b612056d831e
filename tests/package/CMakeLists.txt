# The ways that other projects take the library. Each builds it afresh or moves it, and runs it.
add_test(NAME package
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
set_tests_properties(package PROPERTIES ENVIRONMENT CXX=${CMAKE_CXX_COMPILER} COST 100)

find_package(nlohmann_json 3.11 REQUIRED)

add_library(test_program STATIC program.cpp)
target_compile_features(test_program PUBLIC cxx_std_20)
target_compile_definitions(test_program PRIVATE
  GAVOTTE_PROGRAM="$<TARGET_FILE:gavotte_cli>" GAVOTTE_FLAGS="${CMAKE_CXX_FLAGS}")
add_dependencies(test_program gavotte_cli)

gavotte_tests(apps SHARED_DATA
  FILES
    layouts_test.cpp
    limits_test.cpp
    long_search_test.cpp
    methods_test.cpp
    output_test.cpp
    pack_test.cpp
    real_files_test.cpp
    setting_test.cpp
    shell_test.cpp
    solve_test.cpp
    sudoku_test.cpp
    terminal_test.cpp
    variants_test.cpp
  LINK test_program test_grids test_problems nlohmann_json::nlohmann_json gavotte::pugixml)

if(CMAKE_BUILD_TYPE STREQUAL Release)
  add_test(NAME mpi COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/mpi_test.sh $<TARGET_FILE_DIR:gavotte_cli>)
  set_tests_properties(mpi PROPERTIES SKIP_RETURN_CODE 77)
endif()

find_package(nlohmann_json 3.11 REQUIRED)

add_library(test_program STATIC program.cpp)
target_compile_features(test_program PUBLIC cxx_std_20)
target_compile_definitions(test_program PRIVATE GAVOTTE_PROGRAM="$<TARGET_FILE:gavotte_cli>")
add_dependencies(test_program gavotte_cli)

gavotte_tests(apps
  FILES
    layouts_test.cpp
    pack_test.cpp
    shell_test.cpp
    solve_test.cpp
    sudoku_test.cpp
  LINK test_program test_grids test_problems nlohmann_json::nlohmann_json ${GAVOTTE_PUGIXML})

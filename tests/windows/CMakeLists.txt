gavotte_tests(pipes MAIN pipes_test.cpp)
set_source_files_properties(pipes_test.cpp
  PROPERTIES COMPILE_DEFINITIONS GAVOTTE_PROGRAM="$<TARGET_FILE:gavotte_cli>")

# It needs Bash and Wine, so it does not run on Windows itself.
if(CMAKE_CROSSCOMPILING_EMULATOR)
  add_test(NAME program
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/program_test.sh
      ${PROJECT_SOURCE_DIR} $<TARGET_FILE:gavotte_cli> ${CMAKE_OBJDUMP})
  set_tests_properties(program PROPERTIES TIMEOUT 600)
endif()

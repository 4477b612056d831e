gavotte_tests(docs
  FILES
    console_test.cpp
    excerpts_test.cpp
  LINK test_program)

# Builds and runs each ```cpp block of the page that has a main(), as the test docs.PAGE_N.
function(check_programs_in page)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
  cmake_path(GET page STEM stem)
  file(READ ${page} rest)
  set(number 0)
  while(rest MATCHES "```cpp\n(.*)")
    string(FIND "${CMAKE_MATCH_1}" "```" end)
    string(SUBSTRING "${CMAKE_MATCH_1}" 0 ${end} code)
    string(SUBSTRING "${CMAKE_MATCH_1}" ${end} -1 rest)
    math(EXPR number "${number} + 1")
    if(code MATCHES "int main\\(")
      set(name ${stem}_${number})
      file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@code@" @ONLY)
      add_executable(docs_${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
      target_link_libraries(docs_${name} PRIVATE gavotte::gavotte)
      set_target_properties(docs_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
      add_test(NAME docs.${name} COMMAND docs_${name})
    endif()
  endwhile()
endfunction()

# A new page is found when CMake next runs, as it does for each `./dev test`.
file(GLOB pages ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
if(GAVOTTE_BUILD_EXAMPLES)
  foreach(page IN LISTS pages)
    check_programs_in(${page})
  endforeach()
endif()

# To add a test file, name it in its folder's gavotte_tests() call.

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(instruction_sets avx512 avx2 portable)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(instruction_sets neon portable)
else()
  set(instruction_sets portable)
endif()

add_subdirectory(kit)

# gavotte_tests(NAME [EACH_SIMD] [SHARED_DATA] FILES file... [LINK target...])
#
# Builds the files into the program NAME_tests, and registers it with CTest.
#   EACH_SIMD     Run it once for each instruction set, as NAME.avx2 and so on.
#   SHARED_DATA   Run the cases marked NEEDS_SHARED_DATA apart, so that CTest shows their skip.
function(gavotte_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EACH_SIMD;SHARED_DATA" "" "FILES;LINK")
  add_executable(${name}_tests ${arg_FILES})
  target_link_libraries(${name}_tests PRIVATE test_main ${arg_LINK})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  if(TARGET test_header)
    target_precompile_headers(${name}_tests REUSE_FROM test_header)
  endif()

  if(arg_EACH_SIMD)
    foreach(simd IN LISTS instruction_sets)
      register_runs(${name}.${simd} ${name}_tests "${simd}" ${arg_SHARED_DATA})
    endforeach()
  else()
    register_runs(${name} ${name}_tests "" ${arg_SHARED_DATA})
  endif()
endfunction()

function(register_runs name program simd shared_data)
  set(properties SKIP_RETURN_CODE 77 ENVIRONMENT GAVOTTE_SIMD=${simd})
  if(shared_data)
    add_test(NAME ${name} COMMAND ${program} --run_test=!@shared_data)
    add_test(NAME ${name}.shared_data COMMAND ${program} --run_test=@shared_data)
    set_tests_properties(${name}.shared_data PROPERTIES ${properties})
  else()
    add_test(NAME ${name} COMMAND ${program})
  endif()
  set_tests_properties(${name} PROPERTIES ${properties})
endfunction()

add_subdirectory(cover)
add_subdirectory(sudoku)
add_subdirectory(support)
if(GAVOTTE_BUILD_APPS)
  add_subdirectory(apps)
  add_subdirectory(docs)
endif()
if(GAVOTTE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()

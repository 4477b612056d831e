# To add a test file, name it in its folder's gavotte_tests() call.

set(GAVOTTE_TEST_SCOPE all CACHE STRING
  "Which of the library's tests to build: those of the `kernels`, the `main` ones, or `all`")
option(GAVOTTE_HEADER_ONLY_BOOST_TEST "Compile Boost.Test from its headers" ${CMAKE_CROSSCOMPILING})

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(instruction_sets avx512 avx2 portable)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(instruction_sets neon portable)
else()
  set(instruction_sets portable)
endif()

# clang-tidy looks for its settings above the file that it is given, which a unity build generates.
configure_file(.clang-tidy .clang-tidy COPYONLY)

add_subdirectory(kit)

# gavotte_tests(NAME [EACH_SIMD] [SHARED_DATA] [KERNELS file...] [MAIN file...] [FILES file...]
#               [LINK target...])
#
# Builds the files into the program NAME_tests, and registers it with CTest.
#   KERNELS       These files are built whatever GAVOTTE_TEST_SCOPE is.
#   MAIN          These are left out if it is `kernels`.
#   FILES         These are built only if it is `all`.
#   EACH_SIMD     Run it once for each instruction set, as NAME.avx2 and so on.
#   SHARED_DATA   Run the cases marked NEEDS_SHARED_DATA apart, so that CTest shows their skip.
function(gavotte_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EACH_SIMD;SHARED_DATA" "" "KERNELS;MAIN;FILES;LINK")
  set(files_for_kernels ${arg_KERNELS})
  set(files_for_main ${arg_KERNELS} ${arg_MAIN})
  set(files_for_all ${arg_KERNELS} ${arg_MAIN} ${arg_FILES})
  if(NOT files_for_${GAVOTTE_TEST_SCOPE})
    return()
  endif()
  add_executable(${name}_tests ${files_for_${GAVOTTE_TEST_SCOPE}})
  target_link_libraries(${name}_tests PRIVATE test_main ${arg_LINK})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  gavotte_unity_build(${name}_tests)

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
add_subdirectory(layout)
add_subdirectory(sudoku)
add_subdirectory(support)
if(WIN32 AND TARGET gavotte_cli)
  add_subdirectory(windows)
elseif(TARGET gavotte_cli)
  add_subdirectory(apps)
  add_subdirectory(dev)
  add_subdirectory(docs)
  add_subdirectory(fuzz)
  add_subdirectory(packing)
  add_subdirectory(release)
  add_subdirectory(teach)
  if(GAVOTTE_INSTALL AND CMAKE_BUILD_TYPE STREQUAL Release)
    add_subdirectory(package)
  endif()
endif()
if(GAVOTTE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()

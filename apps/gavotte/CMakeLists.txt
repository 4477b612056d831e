# Each folder uses only those that are listed before it.
add_library(gavotte_commands STATIC
  shell/input.cpp shell/output.cpp shell/pipeline.cpp shell/progress.cpp shell/resume.cpp
  shell/signals.cpp
  options/arguments.cpp options/combinations.cpp options/rule_options.cpp options/search_options.cpp
  formats/csv.cpp formats/json.cpp formats/judge.cpp formats/options.cpp formats/sudoku_json.cpp
  formats/sudoku_pictures.cpp formats/sudoku_text.cpp formats/svg.cpp formats/text.cpp
  ask/advice.cpp ask/ask.cpp ask/gap.cpp ask/reply.cpp ask/run.cpp ask/search_bar.cpp ask/shard_label.cpp
  ask/tracers.cpp
  commands/generate.cpp commands/merge.cpp commands/pack.cpp commands/solve.cpp
  commands/sudoku/answers.cpp commands/sudoku/batcher.cpp commands/sudoku/checker.cpp
  commands/sudoku/command.cpp commands/sudoku/lister.cpp commands/sudoku/notes.cpp
  commands/sudoku/request.cpp commands/sudoku/single.cpp
  program.cpp)
gavotte_unity_build(gavotte_commands)
gavotte_optimise_less(gavotte_commands)
target_include_directories(gavotte_commands PUBLIC .)
target_link_libraries(gavotte_commands
  PUBLIC gavotte::gavotte gavotte_support Threads::Threads
  PRIVATE gavotte_cover_internal gavotte_sudoku_text_internal gavotte_lessons_internal
    Boost::program_options)

if(WIN32)
  target_sources(gavotte_commands PRIVATE shell/system/windows.cpp)
  # The macros of <windows.h> must not reach the other files.
  set_source_files_properties(shell/system/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  target_sources(gavotte_commands PRIVATE shell/system/posix.cpp)
endif()

if(NOT GAVOTTE_LINK_APPS)
  target_sources(gavotte_commands PRIVATE main.cpp)
  return()
endif()

add_executable(gavotte_cli main.cpp)
set_target_properties(gavotte_cli PROPERTIES OUTPUT_NAME gavotte)
target_link_libraries(gavotte_cli PRIVATE gavotte_commands)
if(WIN32)
  target_link_options(gavotte_cli PRIVATE -static)
elseif(LINUX AND CMAKE_BUILD_TYPE STREQUAL Release)
  # It starts sooner with a static libstdc++, which some distributions package apart.
  include(CheckLinkerFlag)
  set(static_runtime -static-libstdc++ -static-libgcc)
  check_linker_flag(CXX "${static_runtime}" GAVOTTE_HAS_STATIC_RUNTIME)
  if(GAVOTTE_HAS_STATIC_RUNTIME)
    target_link_options(gavotte_cli PRIVATE ${static_runtime})
  endif()
endif()

if(GAVOTTE_INSTALL)
  install(TARGETS gavotte_cli)
  install(FILES manual/gavotte.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gavotte)
  if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT gavotte.1
      COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:gavotte_cli> -Dversion=${PROJECT_VERSION}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/manual/make_manual.cmake
      DEPENDS gavotte_cli manual/make_manual.cmake manual/gavotte.1.in)
    add_custom_target(manual ALL DEPENDS gavotte.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gavotte.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endif()

add_library(gavotte_commands STATIC
  program.cpp
  ask/ask.cpp ask/audience.cpp ask/forecast.cpp ask/reply.cpp ask/search_bar.cpp ask/shard_label.cpp
  generate/command.cpp
  merge/command.cpp
  pack/command.cpp pack/lesson.cpp
  solve/command.cpp solve/source.cpp
  shell/arguments.cpp shell/combinations.cpp shell/input.cpp shell/output.cpp
  shell/pipeline.cpp shell/progress.cpp shell/run.cpp shell/search_options.cpp shell/signals.cpp
  sudoku/answers.cpp sudoku/batcher.cpp sudoku/checker.cpp sudoku/command.cpp sudoku/compare.cpp
  sudoku/lesson.cpp sudoku/lister.cpp sudoku/notes.cpp sudoku/request.cpp sudoku/rule_options.cpp sudoku/single.cpp)
target_include_directories(gavotte_commands PUBLIC .)
target_compile_definitions(gavotte_commands PRIVATE GAVOTTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gavotte_commands
  PUBLIC gavotte::gavotte Threads::Threads
  PRIVATE gavotte_cover_internal gavotte_packing gavotte_sudoku_text gavotte_teach_files
    gavotte_support Boost::program_options)

add_executable(gavotte_cli main.cpp)
set_target_properties(gavotte_cli PROPERTIES OUTPUT_NAME gavotte)
target_link_libraries(gavotte_cli PRIVATE gavotte_commands)
if(LINUX AND CMAKE_BUILD_TYPE STREQUAL Release)
  target_link_options(gavotte_cli PRIVATE -static-libstdc++ -static-libgcc)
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

gavotte_precompile(gavotte_commands)

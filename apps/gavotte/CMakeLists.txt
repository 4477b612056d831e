add_executable(gavotte_cli
  main.cpp
  ask/ask.cpp ask/audience.cpp ask/reply.cpp
  generate/command.cpp
  pack/command.cpp pack/lesson.cpp
  solve/command.cpp solve/source.cpp
  shell/arguments.cpp shell/input.cpp shell/output.cpp shell/pipeline.cpp shell/progress.cpp
  shell/run.cpp shell/search_options.cpp shell/signals.cpp
  sudoku/answers.cpp sudoku/batcher.cpp sudoku/checker.cpp sudoku/command.cpp sudoku/compare.cpp
  sudoku/lesson.cpp sudoku/lister.cpp sudoku/notes.cpp sudoku/request.cpp sudoku/rule_options.cpp sudoku/single.cpp)
set_target_properties(gavotte_cli PROPERTIES OUTPUT_NAME gavotte)
target_include_directories(gavotte_cli PRIVATE .)
target_compile_definitions(gavotte_cli PRIVATE GAVOTTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gavotte_cli PRIVATE
  gavotte::gavotte gavotte_cover_internal gavotte_packing gavotte_sudoku_text gavotte_teach_files gavotte_support
  Boost::program_options nlohmann_json::nlohmann_json Threads::Threads)
if(LINUX AND CMAKE_BUILD_TYPE STREQUAL Release)
  target_link_options(gavotte_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()

if(GAVOTTE_INSTALL)
  install(TARGETS gavotte_cli)
endif()

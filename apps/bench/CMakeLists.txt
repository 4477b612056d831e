add_executable(gavotte_bench
  cover.cpp
  main.cpp
  options.cpp
  pack.cpp
  process.cpp
  race.cpp
  scratch_directory.cpp
  spread.cpp
  table.cpp
  variants.cpp
  sudoku/command.cpp
  sudoku/library_call.cpp
  sudoku/processes.cpp
  sudoku/puzzle_set.cpp
  sudoku/track.cpp)
gavotte_unity_build(gavotte_bench)
set_target_properties(gavotte_bench PROPERTIES OUTPUT_NAME gavotte-bench)
target_include_directories(gavotte_bench PRIVATE .)
# The simulation measures subtrees with the search's own parts.
target_link_libraries(gavotte_bench PRIVATE gavotte::gavotte gavotte_cover_private Boost::program_options)

# It times the gavotte program that lies beside it.
add_dependencies(gavotte_bench gavotte_cli)

# Each folder uses only those that are listed before it.
set(kernels lanes/avx512.cpp lanes/avx2.cpp lanes/neon.cpp lanes/portable.cpp)
gavotte_library(sudoku
  constraints/automaton.cpp constraints/automaton_paths.cpp
  constraints/cage.cpp constraints/relation.cpp constraints/sum.cpp
  rules/board.cpp rules/cell_names.cpp rules/clue.cpp rules/clue_builder.cpp rules/encoding.cpp
  rules/geometry.cpp rules/grid.cpp rules/implied.cpp rules/named_rules.cpp rules/rule_names.cpp
  rules/verify.cpp
  masks/chooser.cpp masks/mask_search.cpp masks/network.cpp masks/propagator.cpp
  lanes/failure_weighted.cpp lanes/lanes.cpp ${kernels}
  search/count.cpp search/finder.cpp search/solutions.cpp search/solve.cpp
  search/variant_search.cpp
  hints/hints.cpp hints/reasoner.cpp
  logic/aligned.cpp logic/chains.cpp logic/consequences.cpp logic/covers.cpp logic/forcing.cpp
  logic/ladder.cpp logic/singles.cpp logic/steps.cpp logic/strong_links.cpp logic/uniqueness.cpp
  logic/wings.cpp logic/words.cpp
  tools/candidates.cpp tools/canonical.cpp tools/diagnose.cpp tools/minimise.cpp tools/repair.cpp
  generator/full_grid.cpp generator/generate.cpp generator/killers.cpp)
# Each kernel defines the same names, for its own instruction set.
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(gavotte_sudoku
  PUBLIC gavotte_cover
  PRIVATE $<BUILD_INTERFACE:gavotte_cover_internal> gavotte_simd
    $<BUILD_INTERFACE:gavotte_simd_internal> Threads::Threads)

# For the tests that reach into the folders above.
add_library(gavotte_sudoku_private INTERFACE)
target_include_directories(gavotte_sudoku_private INTERFACE .)
target_link_libraries(gavotte_sudoku_private INTERFACE gavotte_sudoku gavotte_simd_internal)

add_subdirectory(text)

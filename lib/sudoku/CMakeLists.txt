# Each folder uses only those that are listed before it.
set(kernels lanes/avx512.cpp lanes/avx2.cpp lanes/neon.cpp lanes/portable.cpp)
gavotte_library(sudoku
  rules/encoding.cpp rules/geometry.cpp rules/grid.cpp rules/verify.cpp
  lanes/failure_weighted.cpp lanes/lanes.cpp ${kernels}
  search/count.cpp search/finder.cpp search/solutions.cpp search/solve.cpp
  hints/hints.cpp hints/reasoner.cpp
  generator/full_grid.cpp generator/generate.cpp)
# Each kernel defines the same names, for its own instruction set.
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(gavotte_sudoku
  PUBLIC gavotte_cover
  PRIVATE gavotte_simd $<BUILD_INTERFACE:gavotte_simd_internal> Threads::Threads)

# For the tests that reach into the folders above.
add_library(gavotte_sudoku_private INTERFACE)
target_include_directories(gavotte_sudoku_private INTERFACE .)
target_link_libraries(gavotte_sudoku_private INTERFACE gavotte_sudoku gavotte_simd_internal)

add_subdirectory(text)

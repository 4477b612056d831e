gavotte_library(sudoku
  count.cpp encoding.cpp finder.cpp geometry.cpp grid.cpp solve.cpp verify.cpp
  setting/full_grid.cpp setting/generate.cpp setting/reasoner.cpp
  lanes/lanes.cpp lanes/stubborn.cpp
  lanes/avx512.cpp lanes/avx2.cpp lanes/neon.cpp lanes/portable.cpp)
target_link_libraries(gavotte_sudoku
  PUBLIC gavotte_cover
  PRIVATE gavotte_simd $<BUILD_INTERFACE:gavotte_simd_internal> Threads::Threads)
target_include_directories(gavotte_sudoku PRIVATE internal)

if(GAVOTTE_BUILD_APPS)
  add_subdirectory(text)
endif()

gavotte_precompile(gavotte_sudoku)

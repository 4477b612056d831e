gavotte_library(cover
  bound.cpp cheapest.cpp count.cpp problem.cpp quest.cpp search.cpp team.cpp verify.cpp walk.cpp
  write_dlx.cpp
  engines/engine.cpp engines/bits.cpp engines/cells.cpp engines/links.cpp engines/rich_links.cpp
  bits/bit_matrix.cpp bits/packer.cpp bits/repack.cpp bits/sweeper.cpp
  bits/avx512.cpp bits/avx2.cpp bits/neon.cpp bits/portable.cpp)
target_link_libraries(gavotte_cover
  PRIVATE gavotte_simd $<BUILD_INTERFACE:gavotte_simd_internal> Threads::Threads)

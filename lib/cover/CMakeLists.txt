gavotte_library(cover
  bound.cpp cheapest.cpp count.cpp problem.cpp quest.cpp search.cpp team.cpp verify.cpp walk.cpp
  worker.cpp
  long/crew.cpp long/cursor.cpp long/estimate.cpp long/form.cpp long/journal.cpp
  long/files.cpp long/shards.cpp long/split.cpp
  memo/memo.cpp memo/order.cpp memo/plan.cpp
  sat/cadical.cpp sat/formula.cpp sat/rival.cpp
  text/read_dlx.cpp text/read_matrix.cpp text/write_dlx.cpp
  engines/engine.cpp engines/bits.cpp engines/cells.cpp engines/links.cpp engines/rich_links.cpp
  bits/bit_matrix.cpp bits/packer.cpp bits/repack.cpp bits/sweeper.cpp
  bits/avx512.cpp bits/avx2.cpp bits/neon.cpp bits/portable.cpp)
target_link_libraries(gavotte_cover
  PRIVATE gavotte_simd $<BUILD_INTERFACE:gavotte_simd_internal> Threads::Threads)
target_include_directories(gavotte_cover PRIVATE internal)

if(GAVOTTE_USE_CADICAL)
  include(../find-cadical.cmake)
endif()
if(TARGET gavotte::cadical)
  target_compile_definitions(gavotte_cover PRIVATE GAVOTTE_HAS_CADICAL)
  target_link_libraries(gavotte_cover PRIVATE gavotte::cadical)
else()
  message(STATUS "gavotte: without CaDiCaL, so there is no sat engine")
endif()

# What the programs use beyond the installed headers.
add_library(gavotte_cover_internal INTERFACE)
target_include_directories(gavotte_cover_internal INTERFACE internal)

gavotte_precompile(gavotte_cover)

# Each folder uses only those that are listed before it.
set(kernels
  engines/bits/avx512.cpp engines/bits/avx2.cpp engines/bits/neon.cpp engines/bits/portable.cpp
  engines/planes/round.cpp)
gavotte_library(cover
  model/count.cpp model/extractor.cpp model/problem.cpp model/selection.cpp model/verify.cpp
  model/version.cpp
  engines/links/links.cpp engines/links/rich_links.cpp
  engines/cells/cells.cpp
  engines/bits/bit_matrix.cpp engines/bits/bits.cpp engines/bits/packer.cpp engines/bits/repack.cpp
  engines/planes/pile.cpp engines/planes/plane_matrix.cpp engines/planes/plane_sweep.cpp
  ${kernels}
  tree/cursor.cpp tree/estimate.cpp tree/forecast.cpp tree/make_engine.cpp tree/path.cpp
  tree/plane_sweeper.cpp tree/sweeper.cpp tree/walk.cpp tree/work_sharing.cpp
  linear/inverter.cpp linear/lagrangian_bound.cpp linear/relaxation.cpp linear/simplex.cpp
  methods/arguer.cpp methods/lookahead.cpp methods/priced_trail.cpp methods/restarts.cpp
  methods/trail.cpp
  methods/memo/counter.cpp methods/memo/memo.cpp methods/memo/memo_method.cpp methods/memo/order.cpp
  methods/memo/plan.cpp
  methods/portfolio/allowance.cpp methods/portfolio/portfolio.cpp
  methods/reduce/bare_filter.cpp methods/reduce/product.cpp methods/reduce/reducer.cpp
  methods/sat/cadical.cpp methods/sat/clause_learner.cpp methods/sat/formula.cpp
  optimise/branch_and_bound.cpp optimise/brancher.cpp optimise/diver.cpp optimise/shortlist.cpp
  optimise/tree_order.cpp
  checkpoint/checkpoint_file.cpp checkpoint/problem_record.cpp checkpoint/record.cpp
  checkpoint/snapshot.cpp
  parallel/bounding_worker.cpp parallel/local_worker.cpp parallel/remote_worker.cpp
  parallel/scheduler.cpp parallel/shard_result.cpp parallel/shard_split.cpp
  search/cheapest.cpp search/choose_method.cpp search/driver.cpp search/guided_search.cpp
  search/lineup.cpp search/minimiser.cpp search/part_by_part.cpp search/possible.cpp
  search/reduce.cpp search/reused_search.cpp search/search.cpp search/search_shard.cpp
  search/solver.cpp search/why.cpp
  text/dlx_builder.cpp text/matrix_builder.cpp text/matrix_literal.cpp text/other_formats.cpp
  text/read_dlx.cpp text/read_matrix.cpp text/read_stream.cpp text/source.cpp text/write_dlx.cpp)
# Each kernel defines the same names, for its own instruction set.
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(gavotte_cover
  PRIVATE gavotte_simd $<BUILD_INTERFACE:gavotte_simd_internal> Threads::Threads)

if(GAVOTTE_USE_CADICAL)
  gavotte_find_dependency(cadical)
endif()
if(TARGET gavotte::cadical)
  target_compile_definitions(gavotte_cover PRIVATE GAVOTTE_HAS_CADICAL)
  target_link_libraries(gavotte_cover PRIVATE gavotte::cadical)
else()
  message(STATUS "gavotte: without CaDiCaL, so there is no sat engine")
endif()

# For the tests and benchmarks that reach into the folders above.
add_library(gavotte_cover_private INTERFACE)
target_include_directories(gavotte_cover_private INTERFACE .)
target_link_libraries(gavotte_cover_private INTERFACE gavotte_cover_internal gavotte_simd_internal)

add_library(test_problems STATIC oracle.cpp problems.cpp)
target_link_libraries(test_problems PUBLIC gavotte::gavotte PRIVATE gavotte_support)

gavotte_tests(cover EACH_SIMD SHARED_DATA
  KERNELS basics_test.cpp cheapest_test.cpp engines_test.cpp planes_test.cpp text_test.cpp
  MAIN count_test.cpp long_search_test.cpp memo_test.cpp methods_test.cpp sat_test.cpp
  FILES
    calls_test.cpp counting_test.cpp model_test.cpp poll_test.cpp portfolio_test.cpp
    progress_test.cpp reduce_test.cpp solver_test.cpp
  LINK test_problems gavotte_cover_private)
target_compile_definitions(cover_tests PRIVATE GAVOTTE_PACKAGE_VERSION="${PROJECT_VERSION}")

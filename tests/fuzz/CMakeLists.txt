add_library(test_readers STATIC readers.cpp)
target_link_libraries(test_readers PRIVATE gavotte_cover_private gavotte_packing_internal gavotte_sudoku_text_internal)

gavotte_tests(fuzz
  FILES
    replay_test.cpp
  LINK test_readers)

# Only the fuzz preset can link this; the others compile it for the linter's sake.
add_library(fuzzer_entry OBJECT fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC test_readers)
target_compile_features(fuzzer_entry PUBLIC cxx_std_20)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_entry -fsanitize=fuzzer)
endif()

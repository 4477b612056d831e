# Helpers that know nothing of exact cover. Their headers are never installed.
add_library(gavotte_support STATIC
  concat.cpp decoder.cpp escape.cpp file_kind.cpp json_writer.cpp lines.cpp literal.cpp numbers.cpp
  spelling.cpp spreadsheet.cpp system.cpp)
target_include_directories(gavotte_support PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(gavotte_support PUBLIC cxx_std_20)
set_target_properties(gavotte_support PROPERTIES POSITION_INDEPENDENT_CODE ON)
gavotte_unity_build(gavotte_support)

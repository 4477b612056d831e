# Helpers that know nothing of exact cover. Their headers are never installed.
add_library(gavotte_support STATIC
  concat.cpp decoder.cpp escape.cpp file_kind.cpp json_writer.cpp lines.cpp literal.cpp numbers.cpp
  spelling.cpp spreadsheet.cpp to_double.cpp)
target_include_directories(gavotte_support PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(gavotte_support PUBLIC cxx_std_20)
target_compile_options(gavotte_support PUBLIC ${gavotte_standard_flags})
set_target_properties(gavotte_support PROPERTIES POSITION_INDEPENDENT_CODE ON)
gavotte_unity_build(gavotte_support)

if(WIN32)
  target_sources(gavotte_support PRIVATE system/windows_files.cpp system/plain_resources.cpp)
  # The macros of <windows.h> must not reach the other files.
  set_source_files_properties(system/windows_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(LINUX AND GAVOTTE_USE_LINUX)
  target_sources(gavotte_support PRIVATE system/posix_files.cpp system/linux_resources.cpp)
else()
  target_sources(gavotte_support PRIVATE system/posix_files.cpp system/plain_resources.cpp)
endif()

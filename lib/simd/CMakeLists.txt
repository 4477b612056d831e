gavotte_library(simd pack.cpp pack_avx512.cpp target.cpp)
# It includes code that pack.cpp does too, for another instruction set.
set_source_files_properties(pack_avx512.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

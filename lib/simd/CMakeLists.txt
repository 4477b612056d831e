gavotte_library(simd target.cpp)
target_include_directories(gavotte_simd PRIVATE internal)

# What a folder with kernels links to.
add_library(gavotte_simd_internal INTERFACE)
target_include_directories(gavotte_simd_internal INTERFACE internal)

gavotte_library(simd target.cpp)

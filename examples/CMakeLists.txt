add_executable(leetcode37 leetcode37.cpp)
target_link_libraries(leetcode37 PRIVATE gavotte::gavotte)

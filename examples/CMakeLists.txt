# This folder is also a project of its own, which uses the installed package:
#     cmake -S examples -B build/examples -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.25)
project(gavotte_examples LANGUAGES CXX)

if(NOT TARGET gavotte::gavotte)
  find_package(gavotte 1.0 REQUIRED)
endif()

foreach(example langford leetcode37 queens roster word_square)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE gavotte::gavotte)
endforeach()

# This one does without the library.
add_executable(dancing_links dancing_links.cpp)

# The libraries that gavotte.exe needs, from the sources that build.sh has unpacked in SOURCES. Their
# own build scripts do not cross-compile, or build far more than is needed.
cmake_minimum_required(VERSION 3.25)
project(gavotte_windows_libraries LANGUAGES CXX)

set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-w)

file(GLOB files ${SOURCES}/cadical/src/*.cpp)
list(FILTER files EXCLUDE REGEX "/(cadical|ccadical|ipasir|mobical)\\.cpp$")
add_library(cadical STATIC ${files})
target_compile_definitions(cadical PRIVATE NBUILD NUNLOCKED QUIET)
# Their private names, or the macros of <windows.h>, would clash with the other files.
list(FILTER files INCLUDE REGEX "/(internal|lookahead|random|resources)\\.cpp$")
set_source_files_properties(${files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB files ${SOURCES}/boost/libs/program_options/src/*.cpp)
add_library(boost_program_options STATIC ${files})
target_include_directories(boost_program_options PRIVATE ${CMAKE_INSTALL_PREFIX}/include)
target_compile_definitions(boost_program_options PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)

add_library(pugixml STATIC ${SOURCES}/pugixml/src/pugixml.cpp)

install(TARGETS boost_program_options cadical pugixml)
install(FILES
    ${SOURCES}/cadical/src/cadical.hpp
    ${SOURCES}/pugixml/src/pugiconfig.hpp
    ${SOURCES}/pugixml/src/pugixml.hpp
  TYPE INCLUDE)

find_package(Threads REQUIRED)

# One folder of the library, as a target that sees only its own files and what it links to.
function(gavotte_library name)
  add_library(gavotte_${name} STATIC ${ARGN})
  target_compile_features(gavotte_${name} PUBLIC cxx_std_20)
  target_include_directories(gavotte_${name}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(gavotte_${name} PRIVATE gavotte_support)
  set_target_properties(gavotte_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

add_subdirectory(support)
add_subdirectory(simd)
add_subdirectory(cover)
add_subdirectory(sudoku)

add_library(gavotte INTERFACE)
add_library(gavotte::gavotte ALIAS gavotte)
target_link_libraries(gavotte INTERFACE gavotte_simd gavotte_cover gavotte_sudoku)

find_package(Threads REQUIRED)
include(find-dependency.cmake)
include(standard-library.cmake)

# gavotte_library(NAME file...)
#
# One folder of the library, as the target gavotte_NAME. It sees only its own files and what it links
# to. Its include/ is for users. Its internal/ is for the rest of this project, which gets both by
# linking to gavotte_NAME_internal.
function(gavotte_library name)
  add_library(gavotte_${name} STATIC ${ARGN})
  target_compile_features(gavotte_${name} PUBLIC cxx_std_20)
  target_compile_options(gavotte_${name} PUBLIC ${gavotte_standard_flags})
  target_include_directories(gavotte_${name}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE . internal)
  target_link_libraries(gavotte_${name} PRIVATE gavotte_support)
  set_target_properties(gavotte_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  gavotte_unity_build(gavotte_${name})
  if(name MATCHES "^(packing|teach|lessons)$")
    gavotte_optimise_less(gavotte_${name})
  endif()
  # The playground must stay small, and only the searches need be quick.
  if(EMSCRIPTEN AND NOT name MATCHES "^(cover|sudoku|simd)$")
    target_compile_options(gavotte_${name} PRIVATE -Oz)
  endif()

  add_library(gavotte_${name}_internal INTERFACE)
  target_include_directories(gavotte_${name}_internal INTERFACE internal)
  target_link_libraries(gavotte_${name}_internal INTERFACE gavotte_${name} gavotte_support)
endfunction()

# The lessons are built only for these.
if(GAVOTTE_BUILD_APPS OR GAVOTTE_BUILD_PYTHON OR GAVOTTE_BUILD_PLAYGROUND)
  set(gavotte_has_apps TRUE)
endif()

# Files are compiled in this order. The program waits for the page that teach generates, and the
# small folders come last to keep every core busy to the end.
add_subdirectory(teach)
add_subdirectory(cover)
add_subdirectory(sudoku)
add_subdirectory(packing)
add_subdirectory(support)
add_subdirectory(simd)

add_library(gavotte INTERFACE)
add_library(gavotte::gavotte ALIAS gavotte)
set(public_folders simd cover sudoku sudoku/text packing teach)
list(TRANSFORM public_folders PREPEND gavotte_ OUTPUT_VARIABLE public_targets)
list(TRANSFORM public_targets REPLACE / _)
target_link_libraries(gavotte INTERFACE ${public_targets})

if(GAVOTTE_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/gavotte)
  install(TARGETS gavotte gavotte_support ${public_targets} EXPORT gavotte
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  foreach(folder IN LISTS public_folders)
    install(DIRECTORY ${folder}/include/gavotte TYPE INCLUDE)
  endforeach()
  install(EXPORT gavotte NAMESPACE gavotte:: FILE gavotte-targets.cmake
    DESTINATION ${package_directory})
  foreach(dependency cadical pugixml)
    set(has_${dependency} 0)
    if(TARGET gavotte::${dependency})
      set(has_${dependency} 1)
    endif()
  endforeach()
  configure_file(gavotte-config.cmake.in gavotte-config.cmake @ONLY)
  write_basic_package_version_file(gavotte-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES
      find-dependency.cmake
      ${CMAKE_CURRENT_BINARY_DIR}/gavotte-config.cmake
      ${CMAKE_CURRENT_BINARY_DIR}/gavotte-config-version.cmake
    DESTINATION ${package_directory})
endif()

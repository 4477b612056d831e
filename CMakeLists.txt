cmake_minimum_required(VERSION 3.25)

file(STRINGS lib/cover/include/gavotte/version.hpp version REGEX "^#define GAVOTTE_VERSION_")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
project(gavotte VERSION ${version} DESCRIPTION "Exact cover and Sudoku" LANGUAGES CXX)

option(GAVOTTE_BUILD_APPS "Build the command-line programs" ${PROJECT_IS_TOP_LEVEL})
option(GAVOTTE_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(GAVOTTE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GAVOTTE_BUILD_PYTHON "Build the Python extension, as pip does" OFF)
option(GAVOTTE_BUILD_PLAYGROUND "Build the playground, as `./dev playground` does" OFF)
option(GAVOTTE_USE_CADICAL "Build the sat engine, if CaDiCaL is installed" ON)
option(GAVOTTE_USE_NLOHMANN_JSON "Parse JSON with nlohmann/json, if it is installed" ON)
option(GAVOTTE_USE_PUGIXML "Read Sudoku in XML, if pugixml is installed" ON)
option(GAVOTTE_USE_LINUX "On Linux, use more than POSIX offers" ON)
option(GAVOTTE_LINK_APPS "Link the programs; otherwise their sources are only compiled" ON)
option(GAVOTTE_UNITY_BUILD "Compile the files of each target together, which is quicker" ON)
option(GAVOTTE_INSTALL "Give `cmake --install` its rules" ${PROJECT_IS_TOP_LEVEL})

if(MSVC)
  message(FATAL_ERROR "gavotte needs the vector extensions of GCC or Clang. On Windows, use MinGW-w64.")
endif()

if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14))
  message(FATAL_ERROR "${CMAKE_CXX_COMPILER} is too old; gavotte needs GCC 12 or Clang 14, or later. "
    "To try another compiler, name it in CXX and give cmake --fresh.")
endif()

include(GNUInstallDirs)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wzero-as-null-pointer-constant>)
  # GCC is quicker if it collects no garbage until it uses a gigabyte.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)  # it misreads std::string: GCC bug 105329
  endif()
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # GCC clears a grid with `rep stos`, which takes longer to start than memset takes to finish.
  add_compile_options(-mstringop-strategy=libcall)
  if(WIN32)
    # GCC puts AVX vectors on the stack with aligned moves, but cannot align a Windows stack for
    # them: GCC bug 54412.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
  endif()
endif()

# A fused multiply-add rounds differently, so on Arm a seed would give other samples.
add_compile_options(-ffp-contract=off)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Otherwise position-independent code cannot inline one of the library's functions into another.
  add_compile_options(-fno-semantic-interposition)
  # A unity build uses up the usual allowance for inlining before it reaches some inner loops.
  add_compile_options(--param=inline-unit-growth=100)
endif()

# Most of a file's build goes to the standard headers and their templates, so a target's files are
# compiled together. Their private names must therefore differ. The `clang` preset goes without, and
# so shows that each file includes what it needs.
function(gavotte_unity_build target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${GAVOTTE_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# For code that neither searches nor reads big files. GCC builds it a quarter sooner this way.
function(gavotte_optimise_less target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O3")
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:-O2;--param=inline-unit-growth=40>")
  endif()
endfunction()

include(lib/teach/page.cmake)

# Files are compiled in this order. The program is slow to compile, and if it came last, the other
# cores would stand idle meanwhile.
if(GAVOTTE_BUILD_APPS)
  add_subdirectory(apps)
endif()
if(GAVOTTE_BUILD_PLAYGROUND)
  add_subdirectory(apps/playground)
endif()
add_subdirectory(lib)
if(GAVOTTE_BUILD_APPS AND GAVOTTE_LINK_APPS AND NOT TARGET gavotte::pugixml)
  message(FATAL_ERROR "The programs need pugixml (Debian: libpugixml-dev).")
endif()
if(GAVOTTE_BUILD_PYTHON)
  add_subdirectory(apps/python)
endif()
if(GAVOTTE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(GAVOTTE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(GAVOTTE_INSTALL AND PROJECT_IS_TOP_LEVEL)
  install(FILES README.md TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC)

  # The package leaves out gavotte-mpi, which must be built for each cluster's own MPI.
  set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};gavotte;Unspecified;/")
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The gavotte project")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # A file of each library that is compiled into the program, for package-notices.cmake.
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.a
    OUTPUT_VARIABLE standard_library OUTPUT_STRIP_TRAILING_WHITESPACE)
  get_property(CPACK_GAVOTTE_LINKED_FILES GLOBAL PROPERTY gavotte_linked_files)
  if(GAVOTTE_HAS_STATIC_RUNTIME)
    list(APPEND CPACK_GAVOTTE_LINKED_FILES ${standard_library})
  endif()
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/apps/package-notices.cmake)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcadical-dev, libpugixml-dev")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A solver for Sudoku, packing puzzles and exact cover, with its C++ library.")
  include(CPack)
endif()

# Loading shared libraries would take longer than solving a puzzle does, so static ones are
# preferred.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 QUIET COMPONENTS program_options)
if(NOT Boost_FOUND)
  set(Boost_USE_STATIC_LIBS OFF)
  find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
endif()
set_property(GLOBAL APPEND PROPERTY gavotte_linked_files ${Boost_INCLUDE_DIRS}/boost/version.hpp)
find_package(Threads REQUIRED)

add_subdirectory(gavotte)
if(WIN32 OR NOT GAVOTTE_LINK_APPS)
  return()
endif()
if(CMAKE_BUILD_TYPE STREQUAL Debug)
  return()  # sanitizers have nothing to say of a benchmark, and too much of MPI's own libraries
endif()

# It finds the program through /proc.
if(LINUX)
  add_subdirectory(bench)
endif()

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_FOUND)
  add_subdirectory(mpi)
endif()

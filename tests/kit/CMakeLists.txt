# What every test program links to: Boost.Test, main(), and <kit/test.hpp>.
add_library(test_main OBJECT main.cpp threads.cpp)
target_include_directories(test_main PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_main PRIVATE GAVOTTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_main PUBLIC gavotte::gavotte gavotte_support ${CMAKE_DL_LIBS})

# Optimising Boost.Test's macros takes far longer than running them. Helpers that must be quick go
# in a library of their own.
target_compile_options(test_main PUBLIC -O0)

# GCC takes the files of a unity build for headers, where a fixture may not be in an unnamed namespace.
target_compile_options(test_main PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

if(WIN32)
  target_link_options(test_main PUBLIC -static LINKER:--wrap=pthread_create)  # see threads.cpp
  # Unoptimised, Boost.Test has so many small functions that MinGW takes longer over them.
  set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()

if(GAVOTTE_HEADER_ONLY_BOOST_TEST)
  # Boost's headers suit any system, but their neighbours do not, so only they are linked in.
  find_path(GAVOTTE_HOST_BOOST boost/test/included/unit_test.hpp
    PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/host)
  file(CREATE_LINK ${GAVOTTE_HOST_BOOST}/boost ${CMAKE_CURRENT_BINARY_DIR}/host/boost SYMBOLIC)
  target_include_directories(test_main SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/host)
  target_compile_definitions(test_main PRIVATE GAVOTTE_HEADER_ONLY_BOOST)
else()
  set(Boost_USE_STATIC_LIBS OFF)
  find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)
  target_link_libraries(test_main PUBLIC Boost::unit_test_framework)
endif()

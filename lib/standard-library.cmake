# Sets gavotte_standard_flags to what the standard library needs for std::stop_token and std::jthread
# to work. The public headers use them, so users need the same flags.
include(CheckCXXSourceCompiles)

function(gavotte_check_stop_token flag result)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_REQUIRED_FLAGS ${flag})
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  check_cxx_source_compiles([[
    #include <stop_token>
    #include <thread>
    std::stop_token token_of(const std::jthread& thread) { return thread.get_stop_token(); }
  ]] ${result})
endfunction()

set(gavotte_standard_flags "")
gavotte_check_stop_token("" GAVOTTE_HAS_STOP_TOKEN)
if(NOT GAVOTTE_HAS_STOP_TOKEN)
  # libc++ 19 hides them behind this flag.
  gavotte_check_stop_token(-fexperimental-library GAVOTTE_HAS_EXPERIMENTAL_STOP_TOKEN)
  if(NOT GAVOTTE_HAS_EXPERIMENTAL_STOP_TOKEN)
    message(FATAL_ERROR "This standard library lacks std::jthread. gavotte needs libstdc++ 12 or "
      "libc++ 19, and from MinGW-w64 the variant with POSIX threads. To try another compiler, "
      "name it in CXX and give cmake --fresh.")
  endif()
  set(gavotte_standard_flags $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
endif()

# On Windows, the semaphore of libstdc++ 12 can miss its release, and a stop then hangs for ever.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  list(APPEND gavotte_standard_flags -D_GLIBCXX_USE_POSIX_SEMAPHORE)
endif()

if(LINUX AND GAVOTTE_USE_LINUX)
  set(for_linux cgroups_test.cpp)
endif()
gavotte_tests(support
  KERNELS files_test.cpp lines_test.cpp to_double_test.cpp
  FILES json_writer_test.cpp ${for_linux})

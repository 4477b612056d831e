gavotte_library(cover
  count.cpp problem.cpp search.cpp usage.cpp walk.cpp write_dlx.cpp
  engines/links.cpp)
target_link_libraries(gavotte_cover PRIVATE Threads::Threads)

# Defines gavotte::cadical if CaDiCaL is installed. It comes with no CMake files of its own.
find_library(GAVOTTE_CADICAL_LIBRARY cadical)
find_path(GAVOTTE_CADICAL_HEADERS cadical.hpp)
if(GAVOTTE_CADICAL_LIBRARY AND GAVOTTE_CADICAL_HEADERS AND NOT TARGET gavotte::cadical)
  add_library(gavotte::cadical UNKNOWN IMPORTED GLOBAL)
  set_target_properties(gavotte::cadical PROPERTIES
    IMPORTED_LOCATION ${GAVOTTE_CADICAL_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${GAVOTTE_CADICAL_HEADERS})
endif()

# Defines gavotte::NAME if the library NAME and its header NAME.hpp are installed. It prefers the
# static library, since loading a shared one takes longer than solving a puzzle does.
function(gavotte_find_dependency name)
  string(TOUPPER GAVOTTE_${name} prefix)
  find_library(${prefix}_LIBRARY NAMES lib${name}.a ${name})
  find_path(${prefix}_HEADERS ${name}.hpp)
  if(${prefix}_LIBRARY AND ${prefix}_HEADERS AND NOT TARGET gavotte::${name})
    add_library(gavotte::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(gavotte::${name} PROPERTIES
      IMPORTED_LOCATION ${${prefix}_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${${prefix}_HEADERS})
    set_property(GLOBAL APPEND PROPERTY gavotte_linked_files ${${prefix}_LIBRARY})
  endif()
endfunction()

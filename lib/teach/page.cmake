# gavotte_page(OUTPUT OPENING file [TEXTS file...] [STYLES file...] MODULES file...)
#
# Joins the files of page/ and these further ones into one HTML file; or, if OUTPUT ends in .cpp, into
# the C++ constant `page_text`. The opening starts the body. Each text becomes an element, with its file's
# name as the id. Each module must come after those that it imports.
# They become one by losing their imports and exports, so their top-level names must differ.
function(gavotte_page output)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" OPENING "TEXTS;STYLES;MODULES")
  set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page)
  set(modules data words draw replay timeline sentences lattice sudoku piece board choices matrix
    ring links tree player controls)
  list(TRANSFORM modules REPLACE ".+" "${folder}/\\0.js")
  list(APPEND modules ${arg_MODULES})
  set(styles ${folder}/style.css ${arg_STYLES})
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -Doutput=${output} -Dopening=${arg_OPENING} "-Dtexts=${arg_TEXTS}"
      "-Dstyles=${styles}" "-Dmodules=${modules}" -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_FILE} ${folder}/index.html ${arg_OPENING} ${arg_TEXTS}
      ${styles} ${modules}
    VERBATIM)
endfunction()

# The rest is that command.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()
cmake_minimum_required(VERSION 3.25)

function(read_all result)
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    string(APPEND all "${text}")
  endforeach()
  set(${result} "${all}" PARENT_SCOPE)
endfunction()

file(READ ${opening} opening)
foreach(file IN LISTS texts)
  file(READ ${file} text)
  cmake_path(GET file FILENAME name)
  string(APPEND opening "<script type=\"text/plain\" id=\"${name}\">${text}</script>\n")
endforeach()
read_all(style ${styles})
read_all(script ${modules})
string(REGEX REPLACE "\nimport [^\n]*" "" script "${script}")
string(REPLACE "\nexport " "\n" script "${script}")
file(READ ${CMAKE_CURRENT_LIST_DIR}/page/index.html page)
string(CONFIGURE "${page}" page @ONLY)
if(output MATCHES "cpp$")
  set(page "namespace gavotte::teach {
extern const char* const page_text;
const char* const page_text = R\"gavotte(${page})gavotte\";
}
")
endif()
file(WRITE ${output} "${page}")

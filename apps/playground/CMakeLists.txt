# With another compiler than Emscripten's, the C++ is only compiled, so that it can be linted.
find_package(nlohmann_json 3.9 REQUIRED)
add_library(gavotte_playground_core OBJECT
  core/cover.cpp core/packing.cpp core/serve.cpp core/sudoku.cpp)
gavotte_unity_build(gavotte_playground_core)
target_link_libraries(gavotte_playground_core PUBLIC
  gavotte_cover_internal gavotte_lessons_internal gavotte_sudoku_text_internal
  nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
  return()
endif()

target_compile_options(gavotte_playground_core PRIVATE -Oz)

set(GAVOTTE_PUGIXML_SOURCES "" CACHE PATH "The folder of pugixml.cpp, to read Sudoku in XML")
if(GAVOTTE_PUGIXML_SOURCES)
  add_library(gavotte_pugixml STATIC ${GAVOTTE_PUGIXML_SOURCES}/pugixml.cpp)
  target_include_directories(gavotte_pugixml SYSTEM PUBLIC ${GAVOTTE_PUGIXML_SOURCES})
  target_compile_options(gavotte_pugixml PRIVATE -w -DPUGIXML_NO_XPATH)
  add_library(gavotte::pugixml ALIAS gavotte_pugixml)
endif()

# The script of the page's worker, with the WebAssembly inside it. Above -O1, linking calls Binaryen,
# and conda-forge's is too old for its Emscripten.
add_executable(gavotte_worker)
target_link_libraries(gavotte_worker PRIVATE gavotte_playground_core)
target_link_options(gavotte_worker PRIVATE
  -O1 -Wl,--strip-all --no-entry -sSINGLE_FILE -sENVIRONMENT=worker -sFILESYSTEM=0 -sMODULARIZE -sEXPORT_NAME=loadLibrary
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=4MB
  -sEXPORTED_FUNCTIONS=_serve,_free
  -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString
  --extern-post-js=${CMAKE_CURRENT_SOURCE_DIR}/page/worker.js)
set_target_properties(gavotte_worker PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/page/worker.js)

set(examples hard.txt mixed-variant.txt seven-items.dlx calendar/board.txt calendar/pieces.txt)
list(TRANSFORM examples PREPEND ${PROJECT_SOURCE_DIR}/examples/)
gavotte_page(${PROJECT_BINARY_DIR}/gavotte.html
  OPENING page/playground.html
  TEXTS $<TARGET_FILE:gavotte_worker> ${examples}
  STYLES page/playground.css
  MODULES page/solver.js page/examples.js page/state.js page/address.js page/grid_editor.js
    page/board_editor.js page/editor.js page/guessing.js page/playground.js)
add_custom_target(gavotte_playground ALL DEPENDS ${PROJECT_BINARY_DIR}/gavotte.html)

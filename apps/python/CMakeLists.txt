# The extension gavotte._core. pyproject.toml builds it, and adds the Python files of gavotte/.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE
  core/build.cpp core/convert.cpp core/interruption.cpp core/module.cpp core/pack.cpp
  core/problem.cpp core/search.cpp core/settings.cpp core/sudoku_batch.cpp core/sudoku_clue.cpp
  core/sudoku_puzzle.cpp core/sudoku_settings.cpp core/sudoku_tools.cpp)
gavotte_unity_build(_core)
target_link_libraries(_core PRIVATE
  gavotte::gavotte gavotte_cover_internal gavotte_sudoku_text_internal gavotte_lessons_internal)
if(LINUX)
  # Another extension in the same process may hold another version of CaDiCaL.
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
endif()

# The project's warnings are not for nanobind's own files.
target_compile_options(nanobind-static PRIVATE -w)

install(TARGETS _core LIBRARY DESTINATION gavotte)

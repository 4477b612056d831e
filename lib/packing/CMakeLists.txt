gavotte_library(packing
  board.cpp colouring.cpp encoding.cpp lattice.cpp packing.cpp puzzle.cpp sets.cpp shape.cpp symmetry.cpp
  read/board.cpp read/comments.cpp read/coordinates.cpp read/drawing.cpp read/layers.cpp read/lettered.cpp
  read/marks.cpp read/picture_checks.cpp read/pictures.cpp read/pieces.cpp read/request.cpp read/sizes.cpp
  read/source.cpp read/start.cpp
  write/json.cpp write/letters.cpp write/svg.cpp write/text.cpp)
target_link_libraries(gavotte_packing PUBLIC gavotte_cover)

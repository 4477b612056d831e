# Packing puzzles. It serves the programs and Python, and is not installed.
gavotte_library(packing
  catalogue.cpp comments.cpp coordinates.cpp json.cpp lettered.cpp letters.cpp packing.cpp
  picture_checks.cpp pictures.cpp puzzle.cpp read_board.cpp read_pieces.cpp shape.cpp svg.cpp
  symmetry.cpp text.cpp)
target_link_libraries(gavotte_packing PUBLIC gavotte_cover gavotte_support)

#pragma once

#include "cells.hpp"

namespace gavotte::sudoku {

/// The symbols that the cells of a grid are written in, as Extras has them, or nothing if the
/// cells leave that open.
std::optional<std::string_view> alphabet_of(const Fields& cells, Format format);

}  // namespace gavotte::sudoku

// A 0/1 matrix in brackets, as JSON or a program has it.
#pragma once

#include <support/literal.hpp>

#include "matrix_builder.hpp"

namespace gavotte::text {

/// Moves the cursor along its line to a bracket that opens rows, or returns false.
bool seek_rows(TextCursor& cursor);

/// Reads the value at the cursor, which is a row or a list of rows, and leaves the cursor after it.
/// Throws InputError.
void read_rows(TextCursor& cursor, MatrixBuilder& matrix);

}  // namespace gavotte::text

// Problems as text: the format of Knuth's DLX programs, and 0/1 matrices. docs/dlx-format.md
// describes both.
#pragma once

#include <gavotte/parse_error.hpp>
#include <gavotte/problem.hpp>

#include <iosfwd>

namespace gavotte {

/// Reads a problem to the end of the stream. Throws ParseError if the text is wrong, and
/// std::ios_base::failure if the stream cannot be read.
Problem read_dlx(std::istream& in);

/// The same for a matrix, with an option for each row of 0s and 1s. Its columns become primary
/// items named c1, c2 and so on.
Problem read_matrix(std::istream& in);

/// Writes a problem, with its primary items before its secondary ones. Throws std::invalid_argument
/// if the format cannot express it, as when a name holds a space, ':' or '|'.
void write_dlx(std::ostream& out, const Problem& problem);

}  // namespace gavotte

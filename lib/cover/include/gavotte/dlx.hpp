#pragma once

#include <gavotte/problem.hpp>

#include <iosfwd>

namespace gavotte {

/// Writes a problem in the text format of Knuth's DLX programs. Throws std::invalid_argument if the
/// format cannot express it, as when a name holds a space, ':' or '|'.
void write_dlx(std::ostream& out, const Problem& problem);

}  // namespace gavotte

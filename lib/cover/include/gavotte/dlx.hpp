// The text format of Knuth's DLX programs, as docs/dlx-format.md describes it.
#pragma once

#include <gavotte/problem.hpp>

#include <iosfwd>
#include <stdexcept>

namespace gavotte {

/// Text that is not a problem. what() is "line 3: " and the cause.
class ParseError : public std::runtime_error {
public:
    ParseError(std::size_t line, const std::string& cause)
        : std::runtime_error("line " + std::to_string(line) + ": " + cause), line_(line) {}

    /// Counted from 1.
    std::size_t line() const { return line_; }

private:
    std::size_t line_;
};

/// Reads a problem to the end of the stream. Throws ParseError if the text is wrong, and
/// std::ios_base::failure if the stream cannot be read.
Problem read_dlx(std::istream& in);

/// Writes a problem, with its primary items before its secondary ones. Throws std::invalid_argument
/// if the format cannot express it, as when a name holds a space, ':' or '|'.
void write_dlx(std::ostream& out, const Problem& problem);

}  // namespace gavotte

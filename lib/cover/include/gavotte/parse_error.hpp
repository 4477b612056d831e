#pragma once

#include <stdexcept>
#include <string>

namespace gavotte {

/// Text that cannot be read. what() is "line 3: " and the cause.
class ParseError : public std::runtime_error {
public:
    ParseError(std::size_t line, const std::string& cause)
        : std::runtime_error("line " + std::to_string(line) + ": " + cause), line_(line) {}

    /// Counted from 1.
    std::size_t line() const { return line_; }

private:
    std::size_t line_;
};

}  // namespace gavotte

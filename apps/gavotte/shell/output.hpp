// Standard output and standard error. Any thread may call these.
#pragma once

#include <string_view>
#include <thread>

namespace gavotte::cli {

/// Adds to standard output, which is buffered. A closed pipe ends the program quietly; any other
/// failure to write throws.
void print(std::string_view text);
void flush_output();

/// Writes a line to standard error, after all that has been printed.
void tell(std::string_view line);

/// While this thread lives, nothing that is printed waits more than a moment in the buffer.
std::jthread keep_flushing();

}  // namespace gavotte::cli

// Standard output and standard error. Any thread may call these.
#pragma once

#include <chrono>
#include <string_view>
#include <thread>

namespace gavotte::cli {

/// Adds to standard output, which is buffered. A closed pipe ends the program quietly; any other
/// failure to write throws.
void print(std::string_view text);
void flush_output();

/// Writes a line to standard error, after all that has been printed.
void tell(std::string_view line);

/// Whether standard output is a terminal that takes colour.
bool uses_colour();

/// A status is a line on a terminal, which the next one replaces and any other output wipes.
bool can_show_status();
void show_status(std::string_view line);

/// Returns false, at once, if it is stopped.
bool sleep_unless_stopped(const std::stop_token& stop, std::chrono::milliseconds time);

/// While this thread lives, nothing that is printed waits more than a moment in the buffer.
std::jthread keep_flushing();

}  // namespace gavotte::cli

// Standard output and standard error. Any thread may call these.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <thread>

#include "exit.hpp"

namespace gavotte::cli {

/// Adds to standard output, which is buffered. A terminal gets no control characters. Once a write
/// has failed, these throw std::system_error.
void print(std::string_view text);
/// The same for text that may hold the program's own colours, and so must hold no names.
void print_drawing(std::string_view text);
void flush_output();

/// Sends standard output to this file. What the file holds is dropped only at the first write or
/// commit_output(), so a run that fails early loses nothing.
void redirect_output(const std::string& path);
/// Whether that is still to be dropped.
bool holds_old_output();
/// Adds to what that file holds, and drops nothing.
void append_to_output();
/// Flushes, and leaves the file with this run's output alone even if there is none.
void commit_output();

/// When the reader of a pipe has gone, the program ends quietly with this status, at first 0.
/// Without one it runs on, and its output is thrown away.
void set_exit_on_closed_pipe(std::optional<Exit> exit);
/// Whether a write is waiting for a reader that takes nothing.
bool is_output_stalled();
/// Ends the program as stopped, without waiting for that reader.
[[noreturn]] void abandon_output();

/// Writes a line to standard error, after all that has been printed. It holds no control
/// characters.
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

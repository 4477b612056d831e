// All that the program needs of the operating system beyond the standard library. The files in
// system/ define it for each system, and CMake picks one. All text and paths are UTF-8.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gavotte::cli::os {

/// The words of the command line, after the program's name.
std::vector<std::string> arguments(int argc, char** argv);

// ---- Files. A function that fails returns false or a negative number, and sets errno.

constexpr int standard_input = 0, standard_output = 1, standard_error = 2;

/// Call it first. From then on the standard streams carry bytes unchanged, a write that fails does
/// not end the program, and no file takes the place of a stream that is closed.
void prepare_standard_streams();
/// A path that leads to the file behind a standard stream, if there is such a file.
std::string path_of(int stream);

/// Gives a new descriptor for a file, or for standard input if the path is "-".
int open_to_read(const std::string& path);
void close(int descriptor);
/// Nothing, if it is no regular file.
std::optional<std::uint64_t> file_size(int descriptor);
/// Whether a read would return within that time.
bool can_read(int descriptor, std::chrono::milliseconds patience);
std::ptrdiff_t read(int descriptor, std::span<char> buffer);

/// Sends standard output to the end of this file.
bool append_output_to(const std::string& path);
/// Whether a write would surely not wait.
bool has_room(int descriptor);
/// Waits for room, and writes some of the text. The error is EPIPE if the reader has gone.
std::ptrdiff_t write(int descriptor, std::string_view text);
bool truncate(int descriptor);
/// Puts what has been written on the disk.
bool sync(int descriptor);

// ---- Terminals

bool is_terminal(int descriptor);
/// Whether it is a terminal that understands the escapes for colours and for wiping a line.
bool takes_escapes(int descriptor);
/// In columns, or 0 if that is not known.
std::size_t terminal_width(int descriptor);

// ---- Signals

enum class Signal {
    none,
    notice,  ///< the run is to stop, since its terminal has closed or its time is nearly up
    order,   ///< somebody tells the run to stop, as with Ctrl-C
};

/// From now on, these signals do not end the program, but wait for next_signal(). Those that were
/// being ignored still are. Call it before any thread is started.
void hold_signals();
/// Only one thread may call it.
Signal next_signal(std::chrono::milliseconds patience);

}  // namespace gavotte::cli::os

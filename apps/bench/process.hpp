#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace bench {

/// A program to start directly, so that no shell's launch is timed with it.
struct Command {
    std::vector<std::string> words;
    std::vector<std::string> environment = {};  ///< NAME=VALUE, overriding our own.
};

struct Cost {
    double seconds = 0;   ///< Wall-clock time from launch to exit.
    double peak_mib = 0;  ///< Resident memory. Linux reports at least the launcher's own peak.
};

/// Runs a command with no input, and its two output streams sent to files.
/// Throws, quoting its standard error, unless it exits with 0.
Cost run_process(Command command, const std::filesystem::path& output,
                 const std::filesystem::path& errors);

/// The gavotte program that lies beside this one.
std::filesystem::path gavotte_program();

}  // namespace bench

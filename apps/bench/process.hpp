#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace bench {

/// A program to start directly, so that no shell's launch is timed with it.
struct Command {
    std::vector<std::string> words;
    std::vector<std::string> environment = {};  ///< NAME=VALUE, overriding our own.
    std::filesystem::path input = "/dev/null";
};

struct Cost {
    double seconds = 0;   ///< Wall-clock time from launch to exit.
    double peak_mib = 0;  ///< Resident memory. Linux reports at least the launcher's own peak.
};

/// Its message quotes the program's standard error.
struct ProcessFailed : std::runtime_error {
    ProcessFailed(const std::string& message, int exit_status, Cost its_cost)
        : std::runtime_error(message), status(exit_status), cost(its_cost) {}
    int status;  ///< 128 + N after signal N
    Cost cost;
};

/// Runs a command with its two output streams sent to files. Throws unless it exits with 0.
Cost run_process(Command command, const std::filesystem::path& output,
                 const std::filesystem::path& errors);

/// The same, but it ends the command after so many seconds, and then returns nothing.
std::optional<Cost> run_within(std::size_t seconds, Command command,
                               const std::filesystem::path& output,
                               const std::filesystem::path& errors);

/// The gavotte program that lies beside this one.
std::filesystem::path gavotte_program();

}  // namespace bench

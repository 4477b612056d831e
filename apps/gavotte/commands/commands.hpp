#pragma once

#include <gavotte/search.hpp>

#include "shell/exit.hpp"

namespace gavotte::cli {

struct Invocation {
    std::vector<std::string> words;
    /// The other processes, under MPI.
    std::optional<RemoteWorkers> remote_workers{};
};

/// A command gets the words that follow its name.
using Command = Exit(const Invocation& invocation);

Command generate_command;
Command merge_command;
Command pack_command;
Command solve_command;
Command sudoku_command;

}  // namespace gavotte::cli

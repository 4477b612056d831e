#pragma once

#include <string>
#include <vector>

#include "shell/exit.hpp"

namespace gavotte::cli {

/// A command gets the words that follow its name.
using Command = Exit(const std::vector<std::string>& words);

Command generate_command;
Command pack_command;
Command solve_command;
Command sudoku_command;

}  // namespace gavotte::cli

#pragma once

#include "commands/commands.hpp"

namespace gavotte::cli {

/// Runs the command that the first word names, and returns the exit status.
int run_program(const Invocation& invocation);

}  // namespace gavotte::cli

#pragma once

#include "shell/run.hpp"
#include "subject.hpp"

namespace gavotte::cli {

/// Puts the command line's question to a problem, and prints the answer.
Tally ask(const Subject& subject, const Run& run);

}  // namespace gavotte::cli

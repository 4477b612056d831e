#pragma once

#include "printable_problem.hpp"
#include "run.hpp"

namespace gavotte::cli {

/// Puts the command line's question to a problem, and prints the answer.
Tally ask(const PrintableProblem& printable, const Run& run);

/// The answer of a run that was stopped before it had its problem.
Tally answer_stopped(std::string name, ProblemWriter& writer, const Run& run);

}  // namespace gavotte::cli

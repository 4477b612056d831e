#pragma once

#include <support/stopper.hpp>

namespace gavotte::cli {

/// Keeps the signals that stop a run from ending this thread, and those that it starts.
void hold_signals();

/// Starts a run's clock. From now on SIGINT, SIGTERM, SIGHUP, SIGUSR1 and SIGXCPU also request a
/// stop, unless they were being ignored. A second SIGINT or SIGTERM ends the program at once, and
/// so does output that nobody reads after a stop. Call it before any thread is started.
Stopper watch_for_stop(std::optional<Stopper::Seconds> time_limit);

}  // namespace gavotte::cli

#pragma once

#include <support/stopper.hpp>

namespace gavotte::cli {

/// Starts a run's clock. From now on a signal, such as Ctrl-C, also requests a stop. A second order
/// to stop ends the program at once, and so does output that nobody reads after a stop. Call it
/// before any thread is started.
Stopper watch_for_stop(std::optional<Stopper::Seconds> time_limit);

}  // namespace gavotte::cli

#pragma once

#include <stop_token>

namespace gavotte::cli {

/// Keeps SIGINT and SIGTERM from ending this thread, and those that it starts.
void hold_signals();

/// From now on, SIGINT or SIGTERM requests a stop through the token; a second one ends the program
/// at once. Call it before any thread is started.
std::stop_token stop_on_signal();

}  // namespace gavotte::cli

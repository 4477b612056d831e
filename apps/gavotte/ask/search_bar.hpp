#pragma once

#include <gavotte/search.hpp>

namespace gavotte::cli {

/// Gives the settings a progress bar, if standard error is a terminal. It lasts as long as they do.
void add_progress_bar(Settings& settings, const Problem& problem, std::uint32_t shards = 1);

}  // namespace gavotte::cli

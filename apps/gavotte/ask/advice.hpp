// What to suggest to somebody whose search is slow.
#pragma once

#include <gavotte/sudoku.hpp>

#include "run.hpp"

namespace gavotte::cli {

using OnProgress = std::function<void(const Total&)>;

/// The end of a "stopped" message, which names the next thing to try. `is_first` says whether it is
/// about the run's first problem.
std::string advice_after_stop(const Run& run, bool is_first = true);

/// Adds to a callback for Settings::on_progress, which may be empty. After two seconds with no
/// solution given, it says once that --any would give one, as soon as that is known.
OnProgress with_advice_of_any(OnProgress others, const Run& run, const std::string& name);
/// The same for the first Sudoku of a run.
void advise_of_any(sudoku::Settings& settings, const Run& run, const std::string& name);

}  // namespace gavotte::cli

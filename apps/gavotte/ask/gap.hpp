// How far a search for the cheapest is from its end: the gap between its best cost and its bound.
#pragma once

#include <gavotte/search.hpp>

namespace gavotte::cli {

/// "cost 1030, lower bound 1000, gap 2.9%"
std::string bounds_text(const CostBounds& bounds);

/// A progress bar for Settings::on_bounds. It is empty unless standard error is a terminal.
std::function<void(const CostBounds&)> bar_for_gap();

}  // namespace gavotte::cli

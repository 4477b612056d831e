#pragma once

#include <gavotte/long_search.hpp>

namespace gavotte::cli {

/// What --estimate prints.
std::string forecast_text(const Estimate& estimate);
std::string forecast_json(const Estimate& estimate);

}  // namespace gavotte::cli

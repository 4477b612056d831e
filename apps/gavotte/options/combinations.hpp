#pragma once

#include "arguments.hpp"

namespace gavotte::cli {

/// Throws, naming both, if two options do not combine, or one needs another that is not given.
void check_combination(const Arguments& arguments);

}  // namespace gavotte::cli

#pragma once

#include "options.hpp"

namespace bench {

/// A benchmark gets the words that follow its name. It prints a table, or throws.
using Benchmark = void(const Strings& arguments);

Benchmark cover_benchmark;
Benchmark pack_benchmark;
Benchmark spread_benchmark;
Benchmark sudoku_benchmark;
Benchmark variants_benchmark;

}  // namespace bench

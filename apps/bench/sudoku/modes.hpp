#pragma once

#include "sudoku/settings.hpp"
#include "table.hpp"

namespace bench::sudoku {

// Whole processes, from file to file.
Table measure_throughput(const Settings& settings);
Table measure_threads(const Settings& settings);
Table measure_launch(const Settings& settings);
Table measure_memory(const Settings& settings);

// The library, inside this process.
Table measure_library_call(const Settings& settings);
Table measure_batch(const Settings& settings);
Table measure_reuse(const Settings& settings);

}  // namespace bench::sudoku

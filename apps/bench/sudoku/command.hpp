#pragma once

#include <string>
#include <vector>

namespace bench::sudoku {

/// `gavotte-bench sudoku ARGUMENTS`: prints one table, or throws.
void run_command(const std::vector<std::string>& arguments);

}  // namespace bench::sudoku

// Progress bars for one search. A bar shows how far the search has come against an estimate of the
// whole. Each is for Settings::on_progress, and is empty unless standard error is a terminal.
#pragma once

#include <gavotte/sudoku.hpp>

#include "advice.hpp"

namespace gavotte::cli {

/// For a search of the tree, or of one of so many shards. It goes by the nodes.
OnProgress bar_for_tree(const Problem& problem, const Settings& settings, std::uint32_t shards);

/// For counting one Sudoku. It goes by the solutions, since the nodes depend on the solver.
OnProgress bar_for_sudoku(const sudoku::Grid& puzzle, const sudoku::Settings& settings);

}  // namespace gavotte::cli

#pragma once

#include <sudoku_text/writer.hpp>
#include <support/stopper.hpp>

#include "shell/search_options.hpp"

namespace gavotte::cli {

/// What the command line asks of `gavotte sudoku`.
struct SudokuRequest {
    SearchOptions search;
    /// Without one, each answer follows its puzzle's layout.
    std::optional<sudoku::Format> format;

    /// The library's settings for a search that starts now.
    sudoku::Settings settings(const Stopper& stopper, unsigned threads) const;
};

Syntax sudoku_syntax();
SudokuRequest read_sudoku_request(const Arguments& arguments);

}  // namespace gavotte::cli

#pragma once

#include <sudoku_text/parsed_puzzle.hpp>

namespace gavotte::sudoku {

/// Rules that have been read, and that hold for the next grid.
struct AwaitedGrid {
    /// Only the first fault is kept. It is reported in the grid's place.
    void fail(std::size_t at, std::string cause) {
        if (error.empty()) std::tie(error_line, error) = std::pair(at, std::move(cause));
    }

    /// Gives the rules, or their fault, to the puzzle.
    void apply_to(ParsedPuzzle& parsed);

    std::size_t line;
    Rules rules{};
    std::vector<std::size_t> clue_lines{};  // as far as they are known
    std::size_t error_line = 0;
    std::string error{};
};

}  // namespace gavotte::sudoku

#pragma once

#include "options.hpp"

namespace bench::sudoku {

struct Settings {
    std::vector<std::string> files;
    std::vector<Entrant> peers;          ///< {in} and {out} stand for the puzzle and answer files.
    std::vector<std::string> arguments;  ///< Added to `gavotte sudoku`.
    std::vector<std::string> instruction_sets;  ///< An empty name leaves the choice to gavotte.
    std::size_t rounds = 0;
    std::size_t puzzles = 0;
};

}  // namespace bench::sudoku

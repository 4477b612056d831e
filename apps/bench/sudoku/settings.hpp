#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace bench::sudoku {

/// Another solver. In its words, {in} and {out} stand for the puzzle and answer files.
struct Peer {
    std::string name;
    std::vector<std::string> words;
};

struct Settings {
    std::vector<std::string> files;
    std::vector<Peer> peers;
    std::vector<std::string> arguments;         ///< Added to `gavotte sudoku`.
    std::vector<std::string> instruction_sets;  ///< An empty name leaves the choice to gavotte.
    std::size_t rounds = 0;
    std::size_t puzzles = 0;
};

}  // namespace bench::sudoku

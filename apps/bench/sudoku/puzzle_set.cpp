#include "sudoku/puzzle_set.hpp"

#include <stdexcept>

namespace bench::sudoku {

PuzzleSet::PuzzleSet(const std::filesystem::path& file) : file_(file), lines_(file) {
    if (!lines_) throw std::runtime_error("cannot open " + file_.string());
}

std::string PuzzleSet::next() {
    if (auto puzzle = read_puzzle()) return *puzzle;
    lines_.clear();
    lines_.seekg(0);
    line_number_ = 0;
    if (auto puzzle = read_puzzle()) return *puzzle;
    throw std::runtime_error(file_.string() + ": expected a regular file with at least one puzzle");
}

std::optional<std::string> PuzzleSet::read_puzzle() {
    constexpr std::size_t cells = 81;
    for (std::string line; std::getline(lines_, line);) {
        ++line_number_;
        if (line.empty() || line == "\r" || line.starts_with('#')) continue;
        if (line.size() < cells || line.find_first_not_of(".0123456789") < cells)
            throw std::runtime_error(file_.string() + ':' + std::to_string(line_number_) +
                                     ": expected 81 digits or dots");
        line.resize(cells);
        return line;
    }
    return std::nullopt;
}

}  // namespace bench::sudoku

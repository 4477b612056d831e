#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace bench::sudoku {

/// The one-line puzzles of a file, as an endless cycle. It holds only one at a time, because
/// Linux counts the launcher's peak memory towards a child's.
class PuzzleSet {
public:
    explicit PuzzleSet(const std::filesystem::path& file);

    /// The next puzzle's 81 cells. Empty lines, `#` comments and tails are skipped.
    std::string next();

private:
    std::optional<std::string> read_puzzle();

    std::filesystem::path file_;
    std::ifstream lines_;
    std::size_t line_number_ = 0;
};

/// What a table calls the set in a file.
inline std::string set_name(const std::filesystem::path& file) { return file.stem(); }

}  // namespace bench::sudoku

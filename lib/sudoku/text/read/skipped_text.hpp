#pragma once

#include <sudoku_text/reader.hpp>

namespace gavotte::sudoku {

/// Watches the lines that are skipped as titles, for a run of them that could have been a grid.
class SkippedText {
public:
    /// Tells of each such run once.
    void add(const Line& line, const OnNote& on_note);

private:
    std::string first_text_;
    std::size_t first_line_ = 0, last_line_ = 0;
    std::size_t lines_ = 0, lines_of_cells_ = 0, lines_alike_ = 0, last_size_ = 0;
    bool is_told_ = false;
};

/// Whether the line is one that qqwing prints among its puzzles, such as "Number of Givens: 30".
bool is_remark(std::string_view text);

}  // namespace gavotte::sudoku

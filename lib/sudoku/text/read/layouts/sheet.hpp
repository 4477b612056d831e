#pragma once

#include "read/cells.hpp"

namespace gavotte::sudoku {

/// The lines from the next one on, as long as they are rows of a spreadsheet. They are looked at
/// only when asked for, since a line that is not needed may never come.
class Sheet {
public:
    Sheet(Lines& lines, char delimiter) : lines_(lines), delimiter_(delimiter) {}

    /// How many rows there are, up to `most`.
    std::size_t count(std::size_t most);
    /// A row that count() has seen.
    const Fields& operator[](std::size_t row) const { return rows_[row]; }
    bool is_empty(std::size_t row) const;
    /// How far that row's line is from the next line.
    std::size_t lines_ahead(std::size_t row) const { return lines_ahead_[row]; }

    /// Hides the columns that are not cells: a margin, the rows' labels, and spacers between boxes.
    /// It skips a line of labels above them.
    void crop();
    /// The side of the grid. Spreadsheets pad their rows, so there may be empty columns after it.
    std::size_t side();
    /// The rows of a grid that starts at the first, less any empty ones that only part its boxes.
    std::vector<std::size_t> rows_of_grid(std::size_t side);

private:
    std::size_t past_gap(std::size_t gap);
    bool drop_labels();
    bool drop_spacers();
    void drop_indent();
    void drop_columns(std::size_t first, std::size_t columns);
    /// How far the first few rows reach, less their empty ends.
    std::size_t columns_used(std::size_t rows);
    bool is_column_empty(std::size_t column, std::size_t rows) const;

    Lines& lines_;
    char delimiter_;
    std::size_t width_ = 0;  // of the first line
    std::vector<Fields> rows_;
    std::vector<std::size_t> lines_ahead_;  // by row
    std::vector<std::size_t> dropped_;      // columns, each counted after those before it have gone
};

}  // namespace gavotte::sudoku

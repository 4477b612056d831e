#pragma once

#include "read/cells.hpp"

namespace gavotte::sudoku {

/// A line that may be a row of a grid, taken apart.
class Row {
public:
    enum class Kind {
        empty,
        rule,     ///< of a frame
        blanks,   ///< one mark, repeated: a row without givens, or perhaps a rule
        digits,   ///< digits and blanks
        letters,  ///< those and letters, or perhaps a title
        text,
    };

    explicit Row(const Line& line);

    Kind kind() const { return kind_; }
    std::size_t line() const { return line_.number; }
    /// Its first blank mark, or nothing.
    std::string_view blank() const;
    bool is_spaced() const { return words_.size() > 3 && !is_grouped(); }
    /// The parts between its bars.
    std::size_t boxes() const { return parts_.size(); }

    /// The number of cells that it seems to have.
    std::size_t width() const;
    /// Its cells, as near to that many as it can be read.
    Fields cells(std::size_t side) const;

private:
    Kind classify() const;
    bool is_grouped() const;
    /// Where spaces are blanks, only its column tells which cell a digit is in.
    Fields cells_by_position(std::size_t side) const;

    Line line_;
    Fields words_, marks_;  // neither holds a bar
    Fields parts_;
    bool has_corners_ = false;
    Kind kind_;
};

}  // namespace gavotte::sudoku

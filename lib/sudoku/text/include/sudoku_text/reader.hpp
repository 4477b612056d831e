#pragma once

#include <sudoku_text/writer.hpp>
#include <support/lines.hpp>

namespace gavotte::sudoku {

constexpr std::size_t longest_line = std::size_t{1} << 20;

/// A puzzle as it was found in a file.
struct Record {
    Grid grid;
    /// Where it starts, or where its error is.
    std::size_t line = 0;
    /// The format nearest to its layout.
    Format format = Format::line;
    /// Why it cannot be read; empty if it can.
    std::string error;
};

/// Finds the puzzles in a file, whatever their layouts. It looks no further than it must, so a
/// puzzle can be answered before the next is typed.
class Reader {
public:
    explicit Reader(Lines& lines) : lines_(lines) {}

    /// Reads the next puzzle into a fresh record. Returns false at the end of the input.
    bool read(Record& record);

private:
    Lines& lines_;
    std::optional<Format> last_format_;
};

}  // namespace gavotte::sudoku

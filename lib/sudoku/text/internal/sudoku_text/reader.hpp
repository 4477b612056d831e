#pragma once

#include <sudoku_text/parsed_puzzle.hpp>
#include <support/lines.hpp>

namespace gavotte::sudoku {

constexpr std::size_t longest_line = std::size_t{16} << 20;

/// What is known of the puzzles before they are read.
struct Expected {
    int side = 0;
    std::string symbols{};
    /// Each grid follows a line with the side of its boxes.
    bool sized = false;
    /// They are solutions, so a table's column of those is read.
    bool solutions = false;
};

/// What the layouts see of a file.
struct ReadContext {
    Lines& lines;
    Expected expected;
    /// The format and the side of the last puzzle.
    std::optional<Format> last_format{};
    int last_side = 0;
};

class Layout;

/// Finds the puzzles in a file, whatever their layouts. It looks no further than it must, so a
/// puzzle can be answered before the next is typed.
class LayoutReader {
public:
    explicit LayoutReader(Lines& lines, Expected expected = {});
    ~LayoutReader();

    /// Reads the next puzzle into `parsed`, which must be fresh. Returns false at the end of the
    /// input.
    bool read(ParsedPuzzle& parsed);

    Expected& expected() { return context_.expected; }

private:
    ReadContext context_;
    std::vector<std::unique_ptr<Layout>> layouts_;
};

/// Reads a file that holds a label for each cell, and numbers the regions. Throws InputError.
std::vector<std::uint8_t> read_regions(Lines& lines);

}  // namespace gavotte::sudoku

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
    /// They are inside a string of another file, and so have no such strings themselves.
    bool is_embedded = false;
    /// With `side`, which would otherwise rule a samurai out.
    bool is_samurai = false;
};

struct ReadContext;
class Layout;

/// Finds the puzzles in a file, whatever their layouts. It looks no further than it must, so a
/// puzzle can be answered before the next is typed.
class LayoutReader {
public:
    explicit LayoutReader(Lines& lines, Expected expected = {}, OnNote on_note = {});
    ~LayoutReader();

    /// Reads the next puzzle into `parsed`, which must be fresh. Returns false at the end of the
    /// input.
    bool read(ParsedPuzzle& parsed);
    /// The same, but only if that puzzle plainly follows the last. Otherwise no document is under
    /// way, and the caller may look at the lines itself.
    bool read_on(ParsedPuzzle& parsed);
    /// The quick way through a big file. After a puzzle, appends up to `most` that follow it, each
    /// a line with a classic grid and nothing more to it. It never waits, and may leave any to
    /// read(). Returns the number of the first one's line.
    std::size_t read_plain_lines(std::vector<Grid>& grids, std::size_t most);

    Expected& expected();

private:
    bool read_at_end(ParsedPuzzle& parsed);
    bool try_layouts(const Line& line, ParsedPuzzle& parsed);
    bool skip_text(const Line& line, ParsedPuzzle& parsed);
    bool take_title(ParsedPuzzle& parsed, bool is_damaged);

    std::unique_ptr<ReadContext> context_;
    std::vector<std::unique_ptr<Layout>> layouts_;
    Layout* last_layout_ = nullptr;  // that gave a puzzle
    ParsedPuzzle first_title_;       // as an error, in case the file has nothing else
};

/// Whether the text starts as a variant does: it is a link, a string of another program, or a clue.
bool looks_like_variant(std::string_view text);

/// Reads a file that holds a label for each cell, and numbers the regions. Throws InputError.
std::vector<std::uint8_t> read_regions(Lines& lines);

}  // namespace gavotte::sudoku

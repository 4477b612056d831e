#pragma once

#include <sudoku_text/reader.hpp>

#include "awaited_grid.hpp"
#include "skipped_text.hpp"

namespace gavotte::sudoku {

/// What the layouts see of a file.
struct ReadContext {
    Lines& lines;
    Expected expected;
    OnNote on_note;
    SkippedText skipped{};
    /// The format and the side of the last puzzle.
    std::optional<Format> last_format{};
    int last_side = 0;
    /// Whether a table's header has been read, so that each line needs an answer.
    bool is_in_table = false;
    std::optional<AwaitedGrid> awaited{};

    AwaitedGrid& await_grid(std::size_t line) {
        return awaited ? *awaited : awaited.emplace(AwaitedGrid{line});
    }

    void note(std::size_t line, const std::string& text) const {
        if (on_note) on_note(line, text);
    }
};

/// Gives the puzzle a grid with no givens. With a side of 0, it has the expected one, or else 9.
void read_empty_grid(int side, const ReadContext& context, ParsedPuzzle& parsed);

/// The puzzles in a string or in a field of a table, which is on this line of its file. They may be
/// in any layout.
std::vector<ParsedPuzzle> read_embedded(std::string_view text, std::size_t line, Expected expected);

}  // namespace gavotte::sudoku

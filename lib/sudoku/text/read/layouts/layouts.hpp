#pragma once

#include "read/context.hpp"

namespace gavotte::sudoku {

enum class Match {
    no,       ///< the next line is not for this layout
    skipped,  ///< it has skipped lines that hold no puzzle
    title,    ///< the same, but `parsed` has an error, in case a puzzle had to be there
    puzzle,   ///< it has filled in `parsed`, perhaps with an error
};

/// One way to write puzzles. Each file gets its own object, which may remember what it has seen.
class Layout {
public:
    virtual ~Layout() = default;
    /// `text` is the next line, trimmed. It skips the lines that it has read.
    virtual Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) = 0;
    /// After a puzzle, reads the next if it plainly follows: as part of the same document, or as
    /// another line of just the same kind. No other layout is asked then.
    virtual bool read_on(ReadContext& /*context*/, ParsedPuzzle& /*parsed*/) { return false; }
    /// Appends the grids of as many of the next lines, short of the last, as read_on() would find
    /// to be classic puzzles with no error and no extras. Returns how many; it may stop sooner.
    virtual std::size_t read_plain_lines(std::span<const Line> /*lines*/,
                                         std::vector<Grid>& /*grids*/) {
        return 0;
    }
    /// Whether it is also shown the lines that start with '#'.
    virtual bool reads_comments() const { return false; }
};

using MakeLayout = std::unique_ptr<Layout>();
MakeLayout xml_layout, sections_layout, table_layout, variant_strings_layout, typed_clues_layout,
    samurai_layout, brackets_layout, one_line_layout, spreadsheet_layout, rows_layout;

/// In the order they are tried.
inline constexpr std::array layouts{
    xml_layout,     sections_layout, table_layout,    variant_strings_layout, typed_clues_layout,
    samurai_layout, brackets_layout, one_line_layout, spreadsheet_layout,     rows_layout};

}  // namespace gavotte::sudoku

#pragma once

#include <sudoku_text/reader.hpp>

namespace gavotte::sudoku {

enum class Match {
    no,       ///< the next line is not for this layout
    skipped,  ///< it has skipped lines that hold no puzzle
    puzzle,   ///< it has filled in `parsed`, perhaps with an error, and skipped its lines
};

/// One way to write puzzles. Each file gets its own object, which may remember what it has seen.
class Layout {
public:
    virtual ~Layout() = default;
    /// `text` is the next line, trimmed.
    virtual Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) = 0;
};

using MakeLayout = std::unique_ptr<Layout>();
MakeLayout xml_layout, sections_layout, table_layout, one_line_layout, array_layout,
    spreadsheet_layout, rows_layout;

/// In the order they are tried.
inline constexpr std::array layouts{xml_layout,   sections_layout,    table_layout, one_line_layout,
                                    array_layout, spreadsheet_layout, rows_layout};

}  // namespace gavotte::sudoku

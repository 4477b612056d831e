#pragma once

#include <sudoku_text/parsed_puzzle.hpp>

namespace gavotte::sudoku {

/// Whether a grid takes several lines, and so is followed by an empty one.
constexpr bool is_block(Format format) {
    return format == Format::grid || format == Format::spaced || format == Format::pretty;
}

struct GridStyle {
    Format format;
    /// As in Extras.
    std::string_view symbols;
    /// For `pretty`: the boxes to draw, and the puzzle if its givens are to stand out on a
    /// terminal.
    const Rules* rules = nullptr;
    const Grid* givens = nullptr;
    bool is_samurai = false;
};

/// Appends a grid, without the end of its last line.
void write_grid(std::string& out, const Grid& grid, const GridStyle& style);

/// The same in the puzzle's symbols and shape.
inline void write_grid(std::string& out, const Grid& grid, const ParsedPuzzle& puzzle,
                       Format format, const Rules* rules = nullptr, const Grid* givens = nullptr) {
    write_grid(out, grid, {format, puzzle.symbols(), rules, givens, puzzle.is_samurai()});
}

/// What a cell may hold: its given, or the digits that are not struck out.
std::vector<int> marks_in(const Grid& grid, const Board& board, int cell);
/// Appends those for every cell. A block has a word of digits for each. A line has a place for each
/// digit of each cell, with '.' for one that the cell may not hold.
void write_marks(std::string& out, const Grid& grid, const Rules& rules, Format format,
                 std::string_view symbols);

/// Appends a puzzle so that it can be read back: its own rules, and then its pencil marks or its
/// grid. The given rules only say where the boxes are.
void write_puzzle(std::string& out, const ParsedPuzzle& puzzle, Format format, const Rules& given);

/// Appends all but the classic rules as they are typed, each followed by `end`.
void write_rules(std::string& out, const Rules& rules, int side, std::string_view end);
/// The same, but only if there are clues among them.
inline void write_clues(std::string& out, const Rules& rules, int side, std::string_view end) {
    if (!rules.clues.empty()) write_rules(out, rules, side, end);
}

/// Appends the solutions of 9×9 puzzles, a line of digits each. It is the quick way for many.
void write_solution_lines(std::string& out, std::span<const Answer> answers);

}  // namespace gavotte::sudoku

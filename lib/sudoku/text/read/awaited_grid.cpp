#include "awaited_grid.hpp"

#include <support/concat.hpp>

namespace gavotte::sudoku {

void AwaitedGrid::apply_to(ParsedPuzzle& parsed) {
    const int side = parsed.grid.side();
    for (std::size_t i = 0; i < clue_lines.size() && parsed.error.empty(); ++i)
        for (const Clue::Cell cell : rules.clues[i].cells())
            if (std::max(cell.row, cell.column) >= side)
                fail(clue_lines[i], concat("a grid of side ", side, " has no ", cell_name(cell)));
    if (!error.empty()) {
        parsed.line = error_line;
        parsed.error = std::move(error);
    } else if (parsed.error.empty()) {
        parsed.line = line;
        // Puzzles of one record may share their extras.
        parsed.extras = std::make_shared<Extras>(
            Extras{std::string(parsed.symbols()), parsed.rules(std::move(rules))});
    }
}

}  // namespace gavotte::sudoku

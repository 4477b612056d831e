#include "awaited_grid.hpp"

#include <support/concat.hpp>

namespace gavotte::sudoku {

namespace {

/// Region clues that stand in for the boxes, and fill the grid, make a jigsaw.
void gather_regions(Rules& rules, int side) {
    const auto is_region = [](const Clue& clue) { return clue.rule() == "region"; };
    if (rules.box_height != 1 || std::ranges::count_if(rules.clues, is_region) != side) return;
    Grid labels(side);
    std::uint8_t count = 0;
    for (const Clue& clue : rules.clues) {
        if (!is_region(clue)) continue;
        if (std::ssize(clue.cells()) != side) return;
        ++count;
        for (const auto [row, column] : clue.cells()) {
            if (std::max(row, column) >= side || labels(row, column) != 0) return;
            labels(row, column) = count;
        }
    }
    for (const int label : labels.cells()) rules.regions.push_back(label - 1);
    rules.box_height = 0;
    std::erase_if(rules.clues, is_region);
}

}  // namespace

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
        gather_regions(rules, side);
        // Puzzles of one record may share their extras.
        parsed.extras = std::make_shared<Extras>(
            Extras{std::string(parsed.symbols()), parsed.rules(std::move(rules))});
    }
}

}  // namespace gavotte::sudoku

#include "sudoku_settings.hpp"

#include <support/refuse.hpp>

namespace gavotte::python {

SudokuRules::SudokuRules(const Keywords& keywords) {
    keywords.read("box_height", rules.box_height);
    keywords.read("regions", rules.regions);
    keywords.read("diagonal", rules.diagonal);
    keywords.read("windoku", rules.windoku);
    keywords.read("anti_knight", rules.anti_knight);
    keywords.read("anti_king", rules.anti_king);
    keywords.read("samurai", rules.samurai);
    keywords.read("clues", rules.clues);
    keywords.read("side", expected.side);
    expected.is_samurai = rules.samurai;
    keywords.read("symbols", expected.symbols);
    if (!sudoku::are_symbols(expected.symbols))
        refuse("symbols needs a different letter or digit for each value");
}

sudoku::Rules SudokuRules::of(const sudoku::ParsedPuzzle& puzzle) const {
    const int side = puzzle.grid.side();
    if (expected.side != 0 && expected.side != side)
        refuse("the keywords give a side of ", expected.side, ", but the grid has one of ", side);
    sudoku::Rules all = puzzle.rules(rules);
    if (!is_classic(side, all))
        if (const std::string why = why_rules_misfit(side, all); !why.empty()) refuse(why);
    return all;
}

sudoku::Settings sudoku_settings(const Keywords& keywords, std::stop_token stop) {
    sudoku::Settings settings{.stop = std::move(stop)};
    keywords.read("engine", settings.engine);
    keywords.read("any", settings.any);
    keywords.read("smallest", settings.smallest);
    keywords.read("seed", settings.seed);
    keywords.read("limit", settings.limit);
    keywords.read("threads", settings.threads);
    keywords.read("time_limit", settings.time_limit);
    return settings;
}

sudoku::ParsedPuzzle in_style_of(sudoku::ParsedPuzzle puzzle, const sudoku::Grid& grid) {
    puzzle.grid = grid;
    return puzzle;
}

}  // namespace gavotte::python

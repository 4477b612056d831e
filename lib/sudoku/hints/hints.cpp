#include <sudoku/reasoner.hpp>
#include <support/concat.hpp>

#include <algorithm>

namespace gavotte::sudoku {

Difficulty difficulty(const Grid& puzzle, const Rules& rules) {
    check_digits(puzzle, rules);
    return Reasoner(*Geometry::of(puzzle.side(), rules), puzzle).solve(Difficulty::hard);
}

std::optional<Hint> hint(const Grid& puzzle, const Rules& rules) {
    check_digits(puzzle, rules);
    return Reasoner(*Geometry::of(puzzle.side(), rules), puzzle).hint(usual_symbols(puzzle.side()));
}

std::string hint_text(const Grid& puzzle, const Rules& rules, const Answer& answer,
                      std::string_view symbols) {
    const int side = puzzle.side();
    if (const auto step = Reasoner(*Geometry::of(side, rules), puzzle).hint(symbols))
        return step->reason;
    // The gaps of a samurai are blank in both.
    const auto blank = static_cast<int>(
        std::ranges::mismatch(puzzle.cells(), answer.grid.cells()).in1 - puzzle.cells().begin());
    if (blank == side * side) return "the grid is full and right";
    if (answer.verdict == Verdict::several)
        return "no simple step is left, and the puzzle has several solutions";
    return concat(cell_name(blank, side), " must be ", spelled(answer.grid.cells()[blank], symbols),
                  ": no simple step shows it, but a search finds that every other digit fails");
}

}  // namespace gavotte::sudoku

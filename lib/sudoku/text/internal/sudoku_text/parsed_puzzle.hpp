#pragma once

#include <gavotte/sudoku_text.hpp>
#include <sudoku/geometry.hpp>

namespace gavotte::sudoku {

/// What a file says about a puzzle besides its cells.
struct Extras {
    /// A character for each digit, or none if digits are written as numbers.
    std::string symbols;
    Rules rules{};
};

/// A puzzle as it was found in a file, or the error that stands in its place.
struct ParsedPuzzle {
    Grid grid;
    /// Where it starts, or where its error is.
    std::size_t line = 0;
    /// The format nearest to its layout.
    Format format = Format::line;
    /// Why it cannot be read; empty if it can.
    std::string error;
    /// Null for nearly every puzzle, which keeps big files quick.
    std::shared_ptr<Extras> extras;

    std::string_view symbols() const {
        return extras ? extras->symbols : usual_symbols(grid.side());
    }

    bool is_samurai() const { return extras && extras->rules.samurai; }
    int digits() const { return is_samurai() ? 9 : grid.side(); }

    /// The given rules, with the puzzle's own added.
    Rules rules(Rules given) const {
        if (!extras) return given;
        const Rules& own = extras->rules;
        if (given.box_height == 0) given.box_height = own.box_height;
        if (!own.regions.empty()) given.regions = own.regions;
        for (bool Rules::*const flag : {&Rules::diagonal, &Rules::windoku, &Rules::anti_knight,
                                        &Rules::anti_king, &Rules::samurai})
            given.*flag |= own.*flag;
        given.clues.insert(given.clues.end(), own.clues.begin(), own.clues.end());
        return given;
    }

    /// Describes two givens that clash, in the puzzle's own symbols.
    std::optional<std::string> find_clash(const Rules& given) const {
        return sudoku::find_clash(grid, *Geometry::of(grid.side(), rules(given)), symbols());
    }

    Extras& edit_extras() {
        if (!extras) extras = std::make_shared<Extras>(Extras{std::string(symbols())});
        return *extras;
    }
};

}  // namespace gavotte::sudoku

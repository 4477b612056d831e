#pragma once

#include <sudoku/geometry.hpp>

namespace gavotte::sudoku {

/// A way to write a grid.
enum class Format { line, grid, spaced, pretty, leetcode, csv, json };

/// What a file says about a puzzle besides its cells.
struct Particulars {
    /// A character for each digit, or none if digits are written as numbers.
    std::string symbols;
    int box_height = 0;
    std::vector<std::uint8_t> regions{};
};

/// A puzzle as it was found in a file.
struct Record {
    Grid grid;
    /// Where it starts, or where its error is.
    std::size_t line = 0;
    /// The format nearest to its layout.
    Format format = Format::line;
    /// Why it cannot be read; empty if it can.
    std::string error;
    /// Null for nearly every puzzle, which keeps big files quick.
    std::shared_ptr<Particulars> particulars;

    std::string_view symbols() const {
        return particulars ? particulars->symbols : usual_symbols(grid.side());
    }

    /// The given rules, with the puzzle's own boxes or regions.
    Rules rules(Rules given) const {
        if (particulars && given.box_height == 0) given.box_height = particulars->box_height;
        if (particulars && !particulars->regions.empty()) given.regions = particulars->regions;
        return given;
    }

    Particulars& edit_particulars() {
        if (!particulars)
            particulars = std::make_shared<Particulars>(Particulars{std::string(symbols())});
        return *particulars;
    }
};

}  // namespace gavotte::sudoku

#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

class ClueBuilder;

/// The most clues of a puzzle, and the most cells of a clue.
constexpr std::size_t most_clues = 2000, most_clue_cells = 1000;

/// A rule that a clue may name.
struct NamedRule {
    struct Range {
        std::size_t least, most;
    };

    std::string_view name;
    /// How many numbers and cells its clues have.
    Range numbers, cells;
    void (*add)(ClueBuilder& clue) = nullptr;
    /// Set in place of `add`, if Rules has a flag that means the same.
    bool Rules::*flag = nullptr;
};

std::span<const NamedRule> named_rules();
std::vector<std::string_view> rule_names();
/// Null if there is none. Case, hyphens and the like do not matter.
const NamedRule* find_rule(std::string_view name);
/// The same, but throws std::invalid_argument if there is none.
const NamedRule& rule_named(std::string_view name);

/// The flag that means the same as the clue, or null.
bool Rules::*flag_of(const Clue& clue);
/// The names of the rules whose flags are set.
std::vector<std::string_view> flagged_rule_names(const Rules& rules);
/// Adds the clue to the rules, or sets the flag that means the same.
void add_clue(Rules& rules, const Clue& clue);

/// Reads "r3c7", in either case.
std::optional<Clue::Cell> to_cell(std::string_view name);
/// The cells from one to another along a row, a column or a diagonal. None if they are not in line.
std::vector<Clue::Cell> cells_from(Clue::Cell first, Clue::Cell last);

}  // namespace gavotte::sudoku

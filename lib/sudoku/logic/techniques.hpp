// Each technique looks for one step in a position, and may take it that the easier ones have
// failed. Their ratings, and which of several steps they take, follow Sudoku Explainer.
#pragma once

#include "position.hpp"

namespace gavotte::sudoku::logic {

/// A Step, in options.
struct Deduction {
    std::string_view technique;
    int rating;  // in tenths
    Cells cells;
    /// Puts the reason into words, which a rating has no need of.
    std::function<std::string()> reason;
    std::vector<int> removed{};
    std::optional<int> placed{};

    void remove(Cells from, int digit) {
        for (const int cell : each(from)) removed.push_back(option_of(cell, digit));
    }
    void remove_from(int item, Slots slots) {
        for (const int slot : each(slots)) removed.push_back(option_at(item, slot));
    }
};
using Found = std::optional<Deduction>;

/// Keeps the easier of two deductions, or else the one that removes more.
inline void keep_better(Found& best, Deduction&& other) {
    if (!best || other.rating < best->rating ||
        (other.rating == best->rating && other.removed.size() > best->removed.size()))
        best = std::move(other);
}

/// What a chain of so many statements adds to its rating: a tenth for each of 4, 6, 8, 12, 16, 24
/// and so on that its inner statements exceed.
constexpr int length_rating(int statements) {
    int tenths = 0;
    while (statements - 2 > (4 + tenths % 2 * 2) << tenths / 2) ++tenths;
    return tenths;
}

// singles.cpp: an item with one option left.
Found hidden_single(const Position& position);
Found naked_single(const Position& position);

// covers.cpp: the options of so many items all lie in as many others. A direct technique goes on to
// place a hidden single that this uncovers.
Found locked_candidates(const Position& position);
Found direct_locked_candidates(const Position& position);
Found naked_subset(const Position& position, int size);
Found hidden_subset(const Position& position, int size);
Found direct_hidden_subset(const Position& position, int size);
Found fish(const Position& position, int size);

// strong_links.cpp: a short chain on one digit, whose links may end in groups of cells.
Found strong_links(const Position& position, int links);

// wings.cpp: some cells with one digit to spare, and a cell with two of their digits.
Found wing(const Position& position, int cells);

// aligned.cpp: every way to fill some cells.
Found aligned_exclusion(const Position& position, int cells);

// uniqueness.cpp: patterns that would allow a second solution.
Found unique_loop(const Position& position);
Found bivalue_universal_grave(const Position& position);

// chains.cpp: a path of strong and weak links.
Found chain(const Position& position);

// forcing.cpp: all that follows from an assumption.
Found nishio(const Position& position);
Found forcing_chains(const Position& position);
Found dynamic_forcing_chains(const Position& position);

}  // namespace gavotte::sudoku::logic

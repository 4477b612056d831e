#pragma once

#include <gavotte/sudoku_hints.hpp>
#include <sudoku/geometry.hpp>

namespace gavotte::sudoku {

constexpr std::string_view name_of(Difficulty difficulty) {
    return std::array{"easy", "medium", "hard", "expert"}[static_cast<std::size_t>(difficulty)];
}

/// Solves as a person does: always by the easiest technique that gets anywhere, and never by a
/// guess.
class Reasoner {
public:
    /// The geometry must outlive it.
    Reasoner(const Geometry& geometry, const Grid& puzzle);

    /// Goes as far as the techniques up to `hardest` lead. Returns the hardest that it needed, or
    /// `expert` if the grid is not full then.
    Difficulty solve(Difficulty hardest);
    /// Goes as far as the next digit.
    std::optional<Hint> hint(std::string_view symbols);

    void place(int cell, int digit);
    bool is_full() const { return blanks_ == 0; }
    /// Whether it has met a cell without a digit, or a digit without a place.
    bool is_broken() const { return is_broken_; }
    const Grid& grid() const { return grid_; }
    /// None, once the cell is filled.
    DigitSet candidates(int cell) const { return candidates_[cell]; }

private:
    /// The level of the technique that it used, or `expert` if none helps.
    Difficulty step(Difficulty hardest);

    // Each returns whether it got anywhere. Under hint() it stops at its first finding.
    bool hidden_singles();
    bool naked_singles();
    bool clues();
    bool locked_candidates();
    bool naked_subset(int size);
    bool hidden_subset(int size);

    DigitSet union_of(std::span<const int> cells) const;
    void tell_digit(int cell, int digit, const std::string& why);
    /// Names the clues that have taken any of these digits from any of these cells.
    std::string credit(std::span<const int> cells, DigitSet digits) const;
    void tell_step(const std::string& step) { hint_->reason += step + "; then "; }
    std::string digit_list(DigitSet digits) const;
    std::string cell_list(std::span<const int> cells) const;

    const Geometry* geometry_;
    Grid grid_;
    std::vector<DigitSet> candidates_;
    int blanks_ = 0;
    bool is_broken_ = false;
    std::optional<Hint> hint_;
    std::string_view symbols_;

    /// What the clues have ruled out, under hint().
    struct Removal {
        int cell;
        DigitSet digits;
        std::string_view clue;
    };
    std::vector<Removal> removals_;
};

/// What to tell somebody who is stuck on a puzzle that has this answer, which holds a solution. It
/// is hint()'s reason, or else a digit of the solution.
std::string hint_text(const Grid& puzzle, const Rules& rules, const Answer& answer,
                      std::string_view symbols);

}  // namespace gavotte::sudoku

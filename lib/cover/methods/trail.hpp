#pragma once

#include "engines/cells/cells.hpp"
#include "tree/progress.hpp"

namespace gavotte::detail {

/// The moves of a search that chooses its own branches, as the tree may not. Each guess takes an
/// option, and when that has been searched, the option is banned.
class Trail {
public:
    /// It starts with the assumptions made. The matrix must outlive it.
    Trail(const Matrix& matrix, const Subproblem& assumptions);

    /// False if the assumptions contradict each other. No move may then be made.
    bool is_possible() const { return is_possible_; }

    /// Makes the forced moves, and returns the tree's choice after them.
    Choice propagate();
    void guess(Index option);
    /// For an option that is in no solution from here.
    void ban(Index option) { move(option, false); }

    /// Undoes the last guess, if there is one, with all that has followed. Gives its option.
    std::optional<Index> undo_guess();
    /// Undoes every guess.
    void restart();

    const Matrix& matrix() const { return matrix_; }
    const Cells& cells() const { return cells_; }
    std::span<const Index> primary_items() const { return primary_items_; }
    Index live_count(Index item) const { return static_cast<Index>(cells_.slots_of(item).size()); }
    Uses need(Index item) const { return cells_.needs()[item]; }
    /// The options that are taken.
    Solution solution() const;

    /// Adds to the effort of the moves.
    void charge(std::uint64_t cycles) { cycles_ += cycles; }
    Effort effort() const { return (cycles_ + cells_.cycles()) / cycles_per_effort; }

private:
    struct Move {
        Index option;
        bool is_taken;
    };

    void move(Index option, bool is_taken);
    void undo_from(std::size_t first);

    const Matrix& matrix_;
    Cells cells_;
    std::vector<Index> primary_items_;
    bool is_possible_;
    std::vector<Move> moves_;
    std::vector<std::size_t> guesses_;  // their places among the moves
    std::uint64_t cycles_ = 0;
};

}  // namespace gavotte::detail

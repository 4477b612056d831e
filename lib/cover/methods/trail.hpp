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
    /// For an option that is in every solution from here.
    void take(Index option) { move(option, true); }
    /// Makes these moves, unless they are made already. Returns false if one cannot be made.
    bool narrow_to(const Subproblem& subproblem);

    /// Undoes the last guess, if there is one, with all that has followed. Gives its option.
    std::optional<Index> undo_guess();
    /// Undoes every guess.
    void restart();
    /// For a search that keeps track of its own guesses: the moves so far, and the way back.
    std::size_t moves() const { return moves_.size(); }
    void undo_from(std::size_t first);

    const Matrix& matrix() const { return matrix_; }
    const Cells& cells() const { return cells_; }
    std::span<const Index> primary_items() const { return primary_items_; }
    Index live_count(Index item) const { return static_cast<Index>(cells_.slots_of(item).size()); }
    Uses need(Index item) const { return cells_.needs()[item]; }
    /// The options that are taken: in the order of the moves, and in rising order.
    std::span<const Option> taken() const { return taken_; }
    Solution solution() const;
    bool is_taken(Index option) const { return is_taken_[option]; }

    /// Adds to the effort of the moves.
    void charge(std::uint64_t cycles) { cycles_ += cycles; }
    Effort effort() const { return (cycles_ + cells_.cycles()) / cycles_per_effort; }

private:
    void move(Index option, bool is_taken);

    const Matrix& matrix_;
    Cells cells_;
    std::vector<Index> primary_items_;
    bool is_possible_;
    std::vector<Index> moves_;  // the options that are taken or banned
    std::vector<Option> taken_;
    std::vector<bool> is_taken_;        // by option
    std::vector<std::size_t> guesses_;  // their places among the moves
    std::uint64_t cycles_ = 0;
};

}  // namespace gavotte::detail

#pragma once

#include <gavotte/search.hpp>
#include <packing/puzzle.hpp>
#include <support/stopper.hpp>

#include <functional>

namespace gavotte::packing {

/// A piece in one position.
struct Placement {
    std::uint32_t piece;
    /// Places in the board's cells, in rising order.
    std::vector<std::uint32_t> cells;

    friend auto operator<=>(const Placement&, const Placement&) = default;
};

/// The puzzle's start, sorted.
std::vector<Placement> start_of(const Puzzle& puzzle);

/// Which of the solutions a problem keeps.
enum class Keeping {
    all,
    /// One of each class that the board's symmetries relate. Lists and stored work rely on which.
    distinct,
    /// As many as that, by a problem that is quicker to search and may change between releases.
    distinct_for_count,
};

inline Keeping keeping_for(bool is_distinct, bool only_counts = false) {
    if (!is_distinct) return Keeping::all;
    return only_counts ? Keeping::distinct_for_count : Keeping::distinct;
}

/// A puzzle as exact cover. There is an item for each piece, with its copies as the multiplicity,
/// then one for each cell, which is secondary if it may stay empty. Each placement is an option.
struct Packing {
    /// The puzzle must have been checked. Throws std::length_error if it is too big, and Stopped if
    /// it is stopped first.
    Packing(Puzzle its_puzzle, Keeping keeping, StopCheck stop = StopCheck());

    Shape cells_of(const Placement& placement) const;

    Puzzle puzzle;
    Problem problem;
    std::vector<Placement> placements;  // by option
    /// For Settings::filter. It is empty where restricting a piece was enough.
    std::function<bool(const Solution&)> filter;
    /// The piece that has lost some placements to symmetry.
    std::optional<std::size_t> restricted;
    /// A piece that must be placed, and fits nowhere.
    std::optional<std::size_t> misfit;
    /// The lines of a proof by colouring that there is no solution, if there is one.
    std::string proof;
};

/// What to say when a search has found no solution. Stored shards hold these words.
std::string why_none(const Packing& packing);

}  // namespace gavotte::packing

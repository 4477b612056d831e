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

/// A puzzle as exact cover. There is an item for each piece, with its copies as the multiplicity,
/// then one for each cell, which is secondary if gaps are allowed. Each placement is an option.
struct Packing {
    /// If `distinct`, solutions that differ only by a symmetry of the board count once. Throws
    /// std::length_error if the puzzle is too big, and Stopped if it is stopped first.
    Packing(Puzzle its_puzzle, bool distinct, StopCheck stop = StopCheck());

    Puzzle puzzle;
    Problem problem;
    std::vector<Placement> placements;  // by option
    /// For Settings::filter. It is empty where restricting a piece was enough.
    std::function<bool(const Solution&)> filter;
    /// The piece that has lost some placements to symmetry.
    std::optional<std::size_t> restricted;
    /// A piece that must be placed, and fits nowhere.
    std::optional<std::size_t> misfit;
};

/// What to say when a search has found no solution.
std::string why_none(const Packing& packing);

}  // namespace gavotte::packing

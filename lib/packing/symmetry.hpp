#pragma once

#include <packing/packing.hpp>

namespace gavotte::packing {

/// Keeps one solution of each class under the board's symmetries, in up to three steps.
///
/// 1. One piece is tried in only one placement of each orbit.
/// 2. For a count: where that placement is itself symmetric, a second piece is restricted in the
///    same way. A *bar* is a secondary item that keeps those placements of the two apart.
/// 3. A filter drops what is still found more than once.
class SymmetryBreaker {
public:
    /// It removes some of the placements, which must be sorted.
    SymmetryBreaker(const Puzzle& puzzle, std::vector<Placement>& placements, Keeping keeping,
                    StopCheck& stop);

    /// The piece that has lost placements.
    std::optional<std::size_t> restricted() const { return restricted_; }

    std::size_t bar_count() const { return bar_count_; }
    /// Of a placement that is left.
    std::span<const std::uint32_t> bars_of(std::size_t placement) const {
        return bars_.empty() ? std::span<const std::uint32_t>() : bars_[placement];
    }

    /// For the problem of the placements that are left, with their bars. It is empty if none is
    /// needed.
    std::function<bool(const Solution&)> filter_for(const Problem& problem) &&;

private:
    std::optional<std::size_t> restricted_;
    std::size_t bar_count_ = 0;
    bool must_verify_ = false;  // whether a symmetry can map a solution to what is no solution
    std::vector<std::vector<std::uint32_t>> bars_;  // by placement
    std::vector<std::vector<std::uint32_t>> maps_;  // for the filter: the image of each placement
};

}  // namespace gavotte::packing

// Among equal costs the tree's order decides, though branch and bound does not walk the tree. So it
// compares solutions, and whole nodes, with the choices that lead to one solution: the *incumbent*.
#pragma once

#include "methods/trail.hpp"
#include "split.hpp"
#include "tree/cursor.hpp"

namespace gavotte::detail {

class TreeOrder {
public:
    /// The matrix and the settings must outlive it.
    TreeOrder(const Matrix& matrix, const Settings& settings)
        : matrix_(matrix), settings_(settings) {}

    std::vector<Decision> decisions_to(const Solution& solution);

    /// Whether a solution comes before the incumbent that these decisions lead to.
    bool is_before(const Solution& solution, std::span<const Decision> incumbent);

    /// Where a node's solutions lie against the incumbent.
    enum class Place { all_before, none_before, both_sides };
    struct Comparison {
        Place place;
        /// If they may lie on both sides. The first branch has only solutions before the incumbent.
        Split split{};
    };
    /// It may take options, where no solution before the incumbent is lost by that.
    Comparison compare(Trail& node, std::span<const Decision> incumbent);

    Effort effort() const { return steps_ / 300 + (cursor_ ? cursor_->effort() : 0); }

private:
    void note_holders(std::span<const Option> options);
    Split split_at(const Trail& node, const Decision& decision) const;

    const Matrix& matrix_;
    const Settings& settings_;
    std::optional<Cursor> cursor_;  // made at the first tie
    std::vector<Index> holders_;    // by item: the option that holds it, or `none`
    std::uint64_t steps_ = 0;
};

}  // namespace gavotte::detail

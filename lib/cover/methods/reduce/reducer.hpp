#pragma once

#include "bare_filter.hpp"
#include "model/selection.hpp"

namespace gavotte::detail {

/// Finds a smaller problem with the same solutions, as Knuth's DLX-PRE does. It drops the options
/// that would leave an item bare, and the items that others imply.
class Reducer {
public:
    /// The matrix must outlive it.
    Reducer(const Matrix& matrix, const Subproblem& assumptions);

    /// Does a little more, and returns false once no more options can be dropped.
    bool step();
    /// The options that it has dropped because they would leave an item bare.
    std::size_t dropped() const { return filter_.banned(); }
    Effort effort() const { return trail_.effort(); }

    /// What is left so far. If there is no solution, that may be an item with no options, or
    /// nothing where the assumptions are at fault.
    std::optional<Selection> result();

private:
    Trail trail_;
    BareFilter filter_{trail_};
    std::vector<Index> assumed_;
};

}  // namespace gavotte::detail

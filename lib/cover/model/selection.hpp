#pragma once

#include "matrix.hpp"

namespace gavotte::detail {

/// Some items and options of a problem, each in rising order.
struct Selection {
    std::vector<Index> items, options;
    /// The options that the assumptions take, and that no item forces.
    std::vector<Index> required{};
};

/// The parts that share no item, the biggest first. Each option must hold a selected item.
std::vector<Selection> parts_of(const Matrix& matrix, const Selection& whole);

}  // namespace gavotte::detail

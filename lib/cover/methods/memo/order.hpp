#pragma once

#include <support/stopper.hpp>

#include "model/matrix.hpp"

namespace gavotte::detail {

/// An order of the primary items that keeps the *front* narrow. At any point of the order, the
/// front is the items that are still to come, but share one of these options with an earlier item.
std::vector<Index> narrow_order(const Matrix& matrix, std::span<const Index> options,
                                StopCheck& stop);

}  // namespace gavotte::detail

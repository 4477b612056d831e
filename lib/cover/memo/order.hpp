#pragma once

#include "matrix.hpp"

namespace gavotte::detail {

/// An order of the primary items that keeps the frontier narrow. The frontier is the items that are
/// still to come, but share one of these options with an item that has been passed.
std::vector<Index> narrow_order(const Matrix& matrix, std::span<const Index> options);

}  // namespace gavotte::detail

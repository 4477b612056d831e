#include "usage.hpp"

namespace gavotte::detail {

bool Usage::admits(Index option) const {
    return matrix_.can_be_chosen(option) &&
           std::ranges::all_of(matrix_.row(option), [&](Index item) { return uses_[item] == 0; });
}

void Usage::add(Index option) {
    for (const Index item : matrix_.row(option)) ++uses_[item];
}

}  // namespace gavotte::detail

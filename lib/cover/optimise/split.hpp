#pragma once

#include <gavotte/search.hpp>

namespace gavotte::detail {

/// Two branches, which between them hold each solution of a node once.
struct Split {
    Subproblem first{}, second{};

    static Split take_or_ban(Option option) { return {{.taken = {option}}, {.banned = {option}}}; }
};

}  // namespace gavotte::detail

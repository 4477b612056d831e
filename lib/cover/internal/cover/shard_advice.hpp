#pragma once

#include <gavotte/search.hpp>

namespace gavotte {

/// A warning, if finding each of so many shards would take longer than searching it; otherwise
/// nothing. With hundreds of shards, it takes a moment to estimate the tree.
std::string why_too_many_shards(const Problem& problem, const Settings& settings,
                                std::uint32_t shards);

}  // namespace gavotte

// solve(), count() and cheapest(), for the whole tree or for one shard of it.
#pragma once

#include <gavotte/long_search.hpp>

namespace gavotte::detail {

Result first_in(const Problem& problem, const Settings& settings, std::optional<Shard> shard);
Total count_in(const Problem& problem, const Settings& settings, std::optional<Shard> shard);
Ranking cheapest_in(const Problem& problem, const Settings& settings, std::optional<Shard> shard);

}  // namespace gavotte::detail

// solve(), count() and cheapest(), for the whole tree or for one shard of it.
#pragma once

#include <gavotte/long_search.hpp>

namespace gavotte::detail {

/// A search's own copies of what it was given, which the caller's callbacks therefore cannot
/// change.
struct Query {
    Problem problem;
    Settings settings;
    std::optional<Shard> shard{};
};

Result first_in(Query query);
Total count_in(const Query& query);
BoundedRanking cheapest_in(Query query);

}  // namespace gavotte::detail

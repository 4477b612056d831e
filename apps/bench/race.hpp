#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "process.hpp"

namespace bench {

struct Contestant {
    std::string name;
    std::function<Cost()> run;
};

/// Each contestant's least time and greatest memory over the rounds.
///
/// A shared machine's speed can halve for seconds at a time. The contestants take turns, so a slow
/// spell falls on them all; and noise only adds time, so the best round is the truest.
std::vector<Cost> race(const std::vector<Contestant>& contestants, std::size_t rounds);

/// "2.50x", if `cost` is that much faster.
std::string speedup(const Cost& cost, const Cost& baseline);

}  // namespace bench

#include "race.hpp"

#include <algorithm>
#include <limits>

#include "table.hpp"

namespace bench {

std::vector<Cost> race(const std::vector<Contestant>& contestants, std::size_t rounds) {
    std::vector<Cost> costs(contestants.size(),
                            Cost{.seconds = std::numeric_limits<double>::infinity()});
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < contestants.size(); ++i) {
            const Cost cost = contestants[i].run();
            costs[i].seconds = std::min(costs[i].seconds, cost.seconds);
            costs[i].peak_mib = std::max(costs[i].peak_mib, cost.peak_mib);
        }
    }
    return costs;
}

std::string speedup(const Cost& cost, const Cost& baseline) {
    return figure(baseline.seconds / cost.seconds, 2) + 'x';
}

}  // namespace bench

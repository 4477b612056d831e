#include "forecast.hpp"

namespace gavotte::detail {

void Forecast::probe() {
    constexpr double endless = 1e100;
    double weight = 1, nodes = 0;
    for (std::vector<Index> branches = cursor_.branches(); !branches.empty() && weight < endless;
         branches = cursor_.branches()) {
        weight *= static_cast<double>(branches.size());
        nodes += weight;
        cursor_.descend(branches, random_.below(branches.size()));
    }
    while (cursor_.depth() > 0) cursor_.ascend();
    ++probes_;
    others_ += std::min(highest_, nodes);
    highest_ = std::max(highest_, nodes);
}

}  // namespace gavotte::detail

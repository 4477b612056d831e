#include "priced_trail.hpp"

#include "model/usage.hpp"

namespace gavotte::detail {

std::optional<Solution> PricedTrail::whole_solution(
    std::span<const Simplex::Fraction> values) const {
    if (!std::ranges::all_of(values, &Simplex::Fraction::is_whole)) return std::nullopt;
    Solution solution{{trail.taken().begin(), trail.taken().end()}};
    for (const Simplex::Fraction one : values) solution.options.push_back({one.option});
    std::ranges::sort(solution.options);
    Usage usage(trail.matrix());
    for (const auto [option] : solution) {
        if (usage.obstacle(option) != none) return std::nullopt;
        usage.add(option);
    }
    if (usage.short_item() != none) return std::nullopt;
    return solution;
}

}  // namespace gavotte::detail

#include "shortlist.hpp"

#include <support/concat.hpp>

#include <set>
#include <stdexcept>

namespace gavotte::detail {

Shortlist::Shortlist(const Problem& problem, std::uint64_t capacity,
                     const std::vector<Solution>& solutions)
    : problem_(problem), capacity_(capacity) {
    for (const Solution& solution : solutions) add(solution);
}

void Shortlist::add(Solution solution) {
    WideCost cost = 0;
    for (const Option option : solution) cost += problem_.cost(option);
    by_cost_.emplace(cost, std::move(solution));
    if (by_cost_.size() > capacity_) by_cost_.erase(std::prev(by_cost_.end()));
}

void Shortlist::merge(const std::vector<Solution>& others) {
    std::set<std::vector<Option>> held;
    for (const auto& [cost, solution] : by_cost_) held.insert(solution.options);
    for (const Solution& solution : others)
        if (!held.contains(solution.options)) add(solution);
}

std::vector<Solution> Shortlist::solutions() const {
    std::vector<Solution> solutions;
    for (const auto& [cost, solution] : by_cost_) solutions.push_back(solution);
    return solutions;
}

Ranking Shortlist::ranking(bool is_complete, std::uint64_t nodes) const {
    constexpr Cost most = std::numeric_limits<Cost>::max();
    Ranking ranking{.complete = is_complete, .nodes = nodes};
    for (const auto& [cost, solution] : by_cost_) {
        if (cost <= most)
            ranking.solutions.push_back({solution, static_cast<Cost>(cost)});
        else if (is_complete)
            throw std::overflow_error(
                concat("a solution costs more than ", most, ", the most that a cost can be"));
    }
    return ranking;
}

}  // namespace gavotte::detail

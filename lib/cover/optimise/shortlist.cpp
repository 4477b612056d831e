#include "shortlist.hpp"

namespace gavotte::detail {

Shortlist::Shortlist(const Matrix& matrix, const Settings& settings)
    : matrix_(matrix),
      wanted_(settings.limit.value_or(1)),
      cost_below_(settings.cost_below ? std::max<Cost>(*settings.cost_below, 0) : unbounded),
      keeps_order_(!settings.any),
      order_(matrix, settings) {}

bool Shortlist::admits(const Solution& solution) {
    const WideCost cost = matrix_.cost_of(solution.options);
    if (cost != cost_to_beat() || !has_incumbent()) return cost < cost_to_beat();
    // Most ties lose, which this shows with no need for their own decisions.
    return solution != last().solution && order_.is_before(solution, decisions_to(last()));
}

bool Shortlist::add(Solution solution) {
    if (!admits(solution)) return false;
    const WideCost cost = matrix_.cost_of(solution.options);
    if (!entries_.insert({std::move(solution), cost}).second) return false;
    if (size() > wanted_) entries_.erase(std::prev(entries_.end()));
    return true;
}

std::vector<Solution> Shortlist::solutions() const {
    std::vector<Solution> solutions;
    for (const Entry& entry : entries_) solutions.push_back(entry.solution);
    return solutions;
}

Cutoff Shortlist::cutoff() const {
    return {cost_limit(), has_incumbent() ? std::optional(last().solution) : std::nullopt, 0,
            wanted_};
}

bool Shortlist::IsBefore::operator()(const Entry& a, const Entry& b) const {
    if (a.cost != b.cost) return a.cost < b.cost;
    if (!list->keeps_order_) return a.solution.options < b.solution.options;
    return a.solution != b.solution &&
           std::ranges::lexicographical_compare(list->decisions_to(a), list->decisions_to(b), {},
                                                &Decision::branch, &Decision::branch);
}

const std::vector<Decision>& Shortlist::decisions_to(const Entry& entry) {
    if (!entry.decisions) entry.decisions = order_.decisions_to(entry.solution);
    return *entry.decisions;
}

}  // namespace gavotte::detail

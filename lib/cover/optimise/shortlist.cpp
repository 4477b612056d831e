#include "shortlist.hpp"

namespace gavotte::detail {

Shortlist::Shortlist(const Matrix& matrix, const Settings& settings)
    : matrix_(matrix),
      places_(settings.limit.value_or(1)),
      limit_(settings.cost_to_beat ? std::max<Cost>(*settings.cost_to_beat, 0) : unbounded),
      keeps_order_(!settings.any),
      order_(matrix, settings) {}

bool Shortlist::add(Solution solution) {
    const WideCost cost = matrix_.cost_of(solution.options);
    if (cost >= limit()) return false;
    // Most ties lose, which this shows with no need for their own decisions.
    if (is_full() && cost == last().cost &&
        (solution == last().solution || !order_.is_before(solution, decisions_to(last()))))
        return false;
    if (!entries_.insert({std::move(solution), cost}).second) return false;
    if (size() > places_) entries_.erase(std::prev(entries_.end()));
    return true;
}

std::vector<Solution> Shortlist::solutions() const {
    std::vector<Solution> solutions;
    for (const Entry& entry : entries_) solutions.push_back(entry.solution);
    return solutions;
}

Cutoff Shortlist::cutoff() const {
    return {limit(), has_rival() ? std::optional(last().solution) : std::nullopt, 0, places_};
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

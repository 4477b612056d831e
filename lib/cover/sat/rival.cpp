#include "rival.hpp"

#include <stdexcept>

namespace gavotte::detail {

Sat::Finding Rival::take_turn(std::uint64_t effort) {
    constexpr std::uint64_t effort_per_conflict = 8, most_conflicts = 1'000'000;
    if (effort < next_turn_) return {};
    if (!sat_) start();
    if (!sat_) {
        next_turn_ = std::numeric_limits<std::uint64_t>::max();
        return {};
    }
    Sat::Finding finding = sat_->next(std::min(next_turn_ / effort_per_conflict, most_conflicts));
    if (!finding.solution) next_turn_ = 2 * effort;
    return finding;
}

bool Rival::is_new(const Solution& solution) {
    if (!found_.insert(solution.options).second) return false;
    if (sat_) sat_->exclude(solution);
    return true;
}

// A problem that is too big for clauses is left to the walk.
void Rival::start() {
    constexpr std::size_t most_cells = 2'000'000;
    try {
        if (matrix_.cells.size() <= most_cells) sat_ = make_sat(matrix_, assumptions_, stopper_);
    } catch (const std::length_error&) {
        return;
    }
    if (!sat_) return;
    for (const std::vector<Option>& options : found_) sat_->exclude({options});
}

}  // namespace gavotte::detail

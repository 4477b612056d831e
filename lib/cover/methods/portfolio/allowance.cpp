#include "allowance.hpp"

#include <cmath>

namespace gavotte::detail {

void Allowance::update(const Progress& progress, Effort effort, double most_times) {
    constexpr double share = 0.07;
    const auto spent = static_cast<double>(effort);
    most_ = most_times * spent;
    whole_ = most_times > share ? forecast_effort(progress, effort) : 0;
    // The further a forecast looks ahead, the less it is trusted.
    const double trusted = std::cbrt(whole_ * whole_ * spent);
    shared_ = static_cast<Effort>(std::max(share * spent, std::min(share * trusted, most_)));
    // A few lucky solutions say nothing of a method's speed.
    constexpr double lucky = 100;
    per_solution_ = spent / (static_cast<double>(progress.solutions) + lucky);
}

bool Allowance::is_ahead(Effort effort, double solutions, double fraction_done) const {
    // Solutions are facts, but a fraction is a guess, so it must show a clear lead.
    constexpr double lead = 4;
    const auto spent = static_cast<double>(effort);
    return spent < most_ &&
           (solutions * per_solution_ > spent || fraction_done * whole_ > lead * spent);
}

double Allowance::forecast_effort(const Progress& progress, Effort effort) {
    // The forecast has a small share too, and its turns must be short.
    constexpr Effort share = 30, longest_turn = 10'000;
    const Effort start_up = 10 + matrix_.entries.size() / 50;
    if (effort < 8 * start_up) return 0;
    if (!forecast_) forecast_.emplace(matrix_, settings_);
    const Effort until = std::min(effort / share, forecast_->effort() + longest_turn);
    while (forecast_->effort() < until && !forecast_->is_settled()) forecast_->refine();

    if (effort >= 2 * newer_.effort) older_ = std::exchange(newer_, {progress.nodes, effort});
    const double whole = forecast_->nodes() * static_cast<double>(effort - older_.effort) /
                         static_cast<double>(progress.nodes - older_.nodes + 1);
    if (!settings_.limit || progress.solutions == 0) return whole;
    return std::min(whole, static_cast<double>(effort) * static_cast<double>(*settings_.limit) /
                               static_cast<double>(progress.solutions));
}

}  // namespace gavotte::detail

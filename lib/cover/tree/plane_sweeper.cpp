#include "plane_sweeper.hpp"

namespace gavotte::detail {
namespace {

/// A sweep cannot be paused, so it is meant to take no longer than this.
constexpr double longest_plane_cycles = 3e7;

void update_mean(double& mean, double value) { mean += (value - mean) / 4; }

void update_mean(std::optional<PlaneSweeper::Work>& mean, const PlaneSweeper::Work& work) {
    if (!mean) mean = work;
    update_mean(mean->nodes, work.nodes);
    update_mean(mean->solutions, work.solutions);
    update_mean(mean->cycles, work.cycles);
}

}  // namespace

PlaneSweeper::PlaneSweeper(const Matrix& matrix, bool listing)
    : matrix_(matrix),
      listing_(listing),
      option_cycles_(PlaneSweep::round_cycles(matrix.option_count(), 0, matrix.entries.size()) /
                     std::max(matrix.option_count(), 1U)) {}

std::optional<PlaneSweep::Result> PlaneSweeper::sweep(const Path& path) {
    constexpr double margin = 10;
    const std::size_t depth = path.guesses();
    if (depth >= depths_.size() || !is_worth_sweeping(depths_[depth], path.engine().live_count()))
        return std::nullopt;
    live_.clear();
    path.engine().list_all(live_);
    if (!sweep_) sweep_.emplace(matrix_);
    const PlaneSweep::Result result =
        sweep_->run(live_, margin * longest_plane_cycles, listing_ ? 0 : UINT64_MAX);
    cycles_ += result.cycles;
    saved_ -= result.cycles;
    if (result.is_whole) {
        saved_ += depths_[depth].cycles_to_walk(static_cast<double>(result.nodes));
        update_mean(depths_[depth].usual, {static_cast<double>(result.nodes),
                                           static_cast<double>(result.solutions), result.cycles});
        learn(result);
        ++sweeps_;
        return result;
    }
    // If the tree is bigger here, the forecasts below this depth are wrong as well.
    if (!listing_ || result.solutions == 0) depths_.resize(depth);
    return std::nullopt;
}

// Where subtrees differ wildly in size, the forecasts fail, and those losses must stay small.
bool PlaneSweeper::has_lost_too_much(const Depth& depth) const {
    constexpr double most_of_all_work = 0.04, first_loss = 1e7;
    return -saved_ > first_loss + most_of_all_work * depth.begun.cycles;
}

bool PlaneSweeper::is_worth_sweeping(const Depth& depth, Index live) const {
    // Nearer the root the matrix is bigger, and so many rounds already keep the lanes busy.
    constexpr double enough_rounds = 1000;
    constexpr double rare_solutions = 0.3, packing_rounds = 5, lead = 1.3;
    if (!depth.walked || has_lost_too_much(depth)) return false;
    if (listing_ && depth.usual->solutions > rare_solutions) return false;
    const double busy_rounds = depth.usual->nodes * steps_ / nodes_ / plane_lanes;
    const double swept = (busy_rounds + idle_rounds_ + packing_rounds) * option_cycles_ * live;
    return lead * swept < depth.cycles_to_walk(depth.usual->nodes) &&
           swept < longest_plane_cycles && busy_rounds < enough_rounds;
}

void PlaneSweeper::learn(const PlaneSweep::Result& result) {
    const auto steps = static_cast<double>(result.steps),
               rounds = static_cast<double>(result.rounds);
    update_mean(nodes_, static_cast<double>(result.nodes));
    update_mean(steps_, steps);
    update_mean(idle_rounds_, std::min(rounds - steps / plane_lanes, 50.0));
    update_mean(option_cycles_, result.cycles / (rounds + 5) / static_cast<double>(live_.size()));
}

void PlaneSweeper::begin_subtree(std::size_t depth, const Work& so_far) {
    if (depth >= depths_.size()) depths_.resize(depth + 1);
    depths_[depth].begun = so_far;
}

void PlaneSweeper::end_subtree(std::size_t depth, const Work& so_far) {
    if (depth >= depths_.size()) return;
    auto& [begun, usual, walked] = depths_[depth];
    const Work work{so_far.nodes - begun.nodes, so_far.solutions - begun.solutions,
                    so_far.cycles - begun.cycles};
    update_mean(usual, work);
    update_mean(walked, work);
}

}  // namespace gavotte::detail

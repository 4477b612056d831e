#include "driver.hpp"

#include "choose_method.hpp"
#include "parallel/shard_split.hpp"

namespace gavotte::detail {

using Moment = CheckpointFile::Moment;

// ---- Searching

std::optional<Solution> Driver::next() {
    while (!outcome_) {
        if (job_.limit && progress_.solutions >= *job_.limit)
            end(Outcome::limit_reached);
        else if (turn_.is_last && !has_solutions())
            end(Outcome::exhausted);
        else if (std::exchange(is_check_due_, false))
            check_limits();
        else if (has_solutions())
            return hand_out();
        else
            take_turn();
    }
    return std::nullopt;
}

void Driver::take_turn() {
    turn_.clear();
    handed_out_ = 0;
    try {
        method_->take_turn(Method::no_budget, turn_);
    } catch (...) {
        // The method was cut off in the middle of a step. If it went on, it could miss solutions.
        outcome_ = Outcome::stopped;
        method_.reset();
        throw;
    }
    progress_ += turn_.progress;
    effort_ += turn_.effort;
    if (turn_.total) counted_ = *turn_.total;
    if (turn_.total && job_.limit && counted_ >= *job_.limit) progress_.solutions = *job_.limit;
    is_check_due_ = !has_solutions();
}

// A check reads the clock, which takes about as long as finding a solution can. So where solutions
// come quickly, only some are followed by one.
Solution Driver::hand_out() {
    constexpr std::size_t solutions_between_checks = 64, big_solution = 1000;
    constexpr Effort quick_turn = 64;
    ++progress_.solutions;
    ++handed_out_;
    Solution& solution = turn_.solutions[handed_out_ - 1];
    is_check_due_ =
        solution.options.size() > big_solution ||
        (has_solutions() ? handed_out_ % solutions_between_checks == 0 : turn_.effort > quick_turn);
    return std::move(solution);
}

// Saving is safe here: the caller has finished with every solution that was handed out.
void Driver::check_limits() {
    if (job_.stopper.requested() || effort_ > job_.most_effort) return end(Outcome::stopped);
    if (job_.checkpoint.is_save_due()) save(Moment::running);
    if (job_.settings.on_progress)
        progress_throttle_.run([this] {
            job_.settings.on_progress(
                {progress_.solutions, false, Outcome::stopped, progress_.nodes});
        });
}

Total Driver::total() const {
    const bool is_at_limit = outcome() == Outcome::limit_reached;
    return {is_at_limit ? *job_.limit : std::max<Count>(progress_.solutions, counted_),
            outcome() == Outcome::exhausted, outcome(), progress_.nodes};
}

// ---- Starting

Driver::Driver(Job job) : job_(std::move(job)) {
    check_settings(job_);
    if (job_.resume_from)
        start_from(std::move(job_.resume_from));
    else if (job_.shard || job_.checkpoint.is_in_use())
        start_from(first_frontier());
    else
        method_ = choose_method(job_);
}

// Nothing, if the search is stopped before it has found its shard.
std::optional<Frontier> Driver::first_frontier() {
    std::optional<Frontier> frontier =
        job_.shard
            ? start_of_shard(Matrix::of(job_.problem), job_.settings, *job_.shard, job_.stopper)
            : Frontier{.remaining = {Subtrees::whole_tree()}};
    if (frontier && job_.checkpoint.is_save_due())
        job_.checkpoint.save(job_.snapshot_at(*frontier), Moment::running);
    return frontier;
}

void Driver::start_from(std::optional<Frontier> frontier) {
    if (!frontier) {
        outcome_ = Outcome::stopped;
        return;
    }
    progress_ = frontier->progress;
    turn_.is_last = frontier->remaining.empty();
    if (!turn_.is_last) method_ = make_resumable_method(job_, std::move(frontier->remaining));
}

// ---- Saving and ending

void Driver::save(Moment moment) {
    std::vector<Subtrees> remaining;
    if (method_) {
        for (const Solution& solution : std::span(turn_.solutions).subspan(handed_out_))
            remaining.push_back(Subtrees::only(Matrix::of(job_.problem), solution));
        std::ranges::move(method_->remaining(progress_), std::back_inserter(remaining));
    }
    // A count can overshoot its limit.
    if (job_.limit) progress_.solutions = std::min(progress_.solutions, *job_.limit);
    job_.checkpoint.save(job_.snapshot_at({progress_, std::move(remaining)}), moment);
}

void Driver::end(Outcome outcome) {
    outcome_ = outcome;
    if (outcome == Outcome::limit_reached) progress_.solutions = *job_.limit;
    if (outcome != Outcome::stopped) method_.reset();
    if (job_.checkpoint.is_in_use())
        save(outcome == Outcome::stopped ? Moment::stopped : Moment::ended);
    method_.reset();
}

}  // namespace gavotte::detail

#include "variant_search.hpp"

namespace gavotte::sudoku {
namespace {

/// The masks are usually far quicker, but may be far slower. So clause learning gets little at
/// first, and nearly as much as they do in the end. Efforts are roughly in microseconds.
std::uint64_t learners_allowance(std::uint64_t effort_of_masks) {
    constexpr double halfway = 2'000'000;
    const auto effort = static_cast<double>(effort_of_masks);
    return static_cast<std::uint64_t>(effort * effort / (effort + halfway));
}

}  // namespace

VariantSearch::VariantSearch(const Grid& puzzle, const Settings& settings, Stopper stopper)
    : puzzle_(puzzle),
      solution_(puzzle.side()),
      settings_(settings),
      stopper_(std::move(stopper)),
      masks_(made_from<Network>(Geometry::of(puzzle.side(), settings.rules)), puzzle,
             settings.any ? settings.seed : std::nullopt) {}

bool VariantSearch::find_next(const std::function<void()>& on_pause) {
    constexpr std::uint64_t between_pauses = 500;
    while (!is_exhausted_) {
        if (masks_.effort() < next_pause_) {
            if (step_masks()) return true;
            continue;
        }
        on_pause();
        if (stopper_.requested()) return false;
        next_pause_ = masks_.effort() + between_pauses;
        if (may_learn_ && take_learners_turn()) return true;
    }
    return false;
}

// Both of these return whether they have found a new solution.

bool VariantSearch::step_masks() {
    // Where solutions are plentiful, clause learning is no help.
    constexpr std::size_t plenty = 100;
    const MaskSearch::Step step = masks_.step();
    if (step == MaskSearch::Step::goes_on) return false;
    method_ = "masks";
    is_exhausted_ = step == MaskSearch::Step::exhausted;
    if (is_exhausted_) return false;
    masks_.write_solution(solution_);
    if (!may_learn_) return learners_effort_ == 0 || !known_.contains(solution_.to_string());
    may_learn_ = known_.size() < plenty;
    return known_.insert(solution_.to_string()).second;
}

bool VariantSearch::take_learners_turn() {
    constexpr std::uint64_t turn = 20'000;
    if (learners_allowance(masks_.effort()) < learners_effort_ + turn) return false;
    if (!learner_ && !start_learner()) return false;
    const ClauseLearner::Turn result = learner_->take_turn(turn);
    learners_effort_ += result.effort;
    is_exhausted_ = result.is_last;
    if (result.solution) solution_ = encoding_->decode(*result.solution);
    const bool is_new = result.solution && known_.insert(solution_.to_string()).second;
    if (is_new || is_exhausted_) method_ = "sat";
    return is_new;
}

bool VariantSearch::start_learner() {
    constexpr std::uint64_t effort_per_option = 10;
    try {
        encoding_ = Encoding::of(puzzle_.side(), settings_.rules);
    } catch (const std::length_error&) {
        may_learn_ = false;
        return false;
    }
    learner_.emplace(encoding_->problem, encoding_->assumptions(puzzle_), stopper_);
    learners_effort_ += effort_per_option * encoding_->problem.option_count();
    return true;
}

}  // namespace gavotte::sudoku

#include "restarts.hpp"

#include <bit>

namespace gavotte::detail {
namespace {

/// 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8..., from place 1. Runs of these lengths waste the least time when
/// nothing is known of the problem (Luby, Sinclair and Zuckerman, 1993).
std::uint64_t luby(std::uint64_t place) {
    while (!std::has_single_bit(place + 1)) place -= std::bit_floor(place) - 1;
    return (place + 1) / 2;
}

}  // namespace

Restarts::Restarts(const Matrix& matrix, const Subproblem& assumptions, std::uint64_t seed)
    : trail_(matrix, assumptions), random_(seed), weights_(matrix.item_count()) {
    start_run();
}

void Restarts::take_turn(Effort budget, TurnResult& turn) {
    const Effort before = trail_.effort();
    turn.is_last = !trail_.is_possible();
    while (turn.effort < budget && turn.solutions.empty() && !turn.is_last) {
        step(turn);
        turn.effort = trail_.effort() - before;
    }
}

void Restarts::step(TurnResult& turn) {
    if (trail_.propagate().dead_end()) {
        note_dead_end();
        // A guess is banned only when it has led to no solution, so those at the root may stay.
        const std::optional<Index> wrong = trail_.undo_guess();
        if (wrong) trail_.ban(*wrong);
        turn.is_last = !wrong;
        if (--dead_ends_left_ == 0) start_run();
    } else if (const Index item = choose_item(); item != none) {
        trail_.guess(choose_option(item));
    } else {
        note_solution(turn);
        start_run();
    }
}

void Restarts::note_solution(TurnResult& turn) {
    constexpr int most_repeats = 3;
    const bool is_new =
        known_.insert(hash_of(turn.solutions.emplace_back(trail_.solution()))).second;
    repeats_ = is_new ? 0 : repeats_ + 1;
    turn.has_given_up = repeats_ == most_repeats;
    left_over_.clear();
}

std::uint64_t Restarts::hash_of(const Solution& solution) {
    std::uint64_t hash = 0;
    for (const Option option : solution) hash = mix(hash + option.index + 1);
    return hash;
}

// Gives `none` if no item needs more.
Index Restarts::choose_item() {
    Index best = none;
    Uses least = std::numeric_limits<Uses>::max();
    std::uint64_t ties = 0;
    for (const Index item : trail_.primary_items()) {
        const Uses need = trail_.need(item), degree = trail_.live_count(item) - need;
        if (need <= 0 || degree > least) continue;
        ties = std::exchange(least, degree) == degree ? ties + 1 : 1;
        if (random_.below(ties) == 0) best = item;
    }
    trail_.charge(4 * trail_.primary_items().size());
    return best;
}

Index Restarts::choose_option(Index item) {
    Index best = none;
    float highest = -1;
    for (const auto [number, option] : trail_.cells().slots_of(item)) {
        float score = static_cast<float>(random_.next() >> 40) / (1 << 24);
        for (const Matrix::Entry entry : trail_.matrix().row(option)) score += weights_[entry.item];
        trail_.charge(20 + 3 * trail_.matrix().row(option).size());
        if (score <= highest) continue;
        highest = score;
        best = option;
    }
    return best;
}

void Restarts::note_dead_end() {
    open_.clear();
    for (const Index item : trail_.primary_items())
        if (trail_.need(item) > 0) open_.push_back(item);
    trail_.charge(3 * trail_.primary_items().size());
    if (left_over_.empty() || open_.size() < left_over_.size()) left_over_.swap(open_);
}

void Restarts::start_run() {
    constexpr std::uint64_t shortest_run = 100;
    constexpr float fading = 0.95F;
    for (const Index item : trail_.primary_items()) weights_[item] *= fading;
    for (const Index item : left_over_) weights_[item] += 1;
    left_over_.clear();
    trail_.restart();
    dead_ends_left_ = shortest_run * luby(++runs_);
}

}  // namespace gavotte::detail

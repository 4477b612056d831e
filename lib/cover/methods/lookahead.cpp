#include "lookahead.hpp"

namespace gavotte::detail {

void Lookahead::take_turn(Effort budget, TurnResult& turn) {
    const Effort before = trail_.effort();
    turn.is_last = !trail_.is_possible();
    while (turn.effort < budget && turn.solutions.empty() && !turn.is_last) {
        step(turn);
        turn.effort = trail_.effort() - before;
    }
    turn.fraction_done = fraction_done_;
}

void Lookahead::step(TurnResult& turn) {
    const Choice choice = trail_.propagate();
    if (choice.solved()) {
        turn.solutions.push_back(trail_.solution());
        turn.is_last = !backtrack();
    } else if (choice.dead_end()) {
        if (guessed_item_ != none) ++histories_[guessed_item_].failures;
        turn.is_last = !backtrack();
    } else if (!filter_.step()) {
        branch();
    }
}

// The rule is Li, Yin and Li's (2021): the fewest branches for the rate of failure.
void Lookahead::branch() {
    float least = std::numeric_limits<float>::infinity();
    for (const Index item : trail_.primary_items()) {
        if (trail_.live_count(item) == 0) continue;
        const float score =
            branches_of(item) * histories_[item].guesses / histories_[item].failures;
        if (score >= least) continue;
        least = score;
        guessed_item_ = item;
    }
    trail_.charge(6 * trail_.primary_items().size());
    ++histories_[guessed_item_].guesses;

    const double fraction = fractions_.back() / branches_of(guessed_item_);
    fractions_.back() -= fraction;
    fractions_.push_back(fraction);
    trail_.guess(trail_.cells().slots_of(guessed_item_).front().option);
}

float Lookahead::branches_of(Index item) const {
    return static_cast<float>(trail_.live_count(item) + 1 - std::max<Uses>(trail_.need(item), 0));
}

bool Lookahead::backtrack() {
    guessed_item_ = none;
    const std::optional<Index> option = trail_.undo_guess();
    if (!option) return false;
    fraction_done_ += fractions_.back();
    fractions_.pop_back();
    filter_.assume_checked();
    trail_.ban(*option);
    return true;
}

}  // namespace gavotte::detail

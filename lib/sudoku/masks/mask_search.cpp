#include "mask_search.hpp"

namespace gavotte::sudoku {

MaskSearch::MaskSearch(std::shared_ptr<const Network> network, const Grid& puzzle,
                       std::optional<std::uint64_t> seed)
    : network_(std::move(network)),
      propagator_(*network_),
      chooser_(*network_, seed),
      states_(network_->state_size, up_to(most_digits)) {
    for (const int cell : network_->cells) {
        const int given = puzzle.cells()[cell], side = puzzle.side();
        states_[cell] = given != 0 ? only(given) : up_to(network_->digits);
        for (int digit = 1; digit <= network_->digits && puzzle.has_pencil_marks(); ++digit)
            if (puzzle.is_struck_out(cell / side, cell % side, digit))
                states_[cell] &= ~only(digit);
    }
    is_dead_end_ = !propagator_.narrow_all(state());
}

MaskSearch::Step MaskSearch::step() {
    if (is_dead_end_) {
        if (guesses_.empty()) return Step::exhausted;
        const Guess refuted = guesses_.back();
        guesses_.pop_back();
        suppose(refuted, false);
    } else if (const std::optional<Guess> guess = chooser_.choose(state())) {
        ++nodes_;
        guesses_.push_back(*guess);
        states_.resize(std::max(states_.size(), (guesses_.size() + 1) * network_->state_size));
        std::copy_n(state() - network_->state_size, network_->state_size, state());
        suppose(*guess, true);
    } else {
        is_dead_end_ = true;
        return Step::solved;
    }
    return Step::goes_on;
}

// A cage's own slot has the digits that it may lack.
void MaskSearch::suppose(const Guess& guess, bool is_true) {
    const Mask kept = is_true && guess.cage == nullptr ? guess.digit : ~guess.digit;
    is_dead_end_ =
        !propagator_.restrict(state(), is_true ? std::span(&guess.slot, 1) : guess.cells(), kept);
    if (is_dead_end_)
        chooser_.note_failure(guess, propagator_.culprits());
    else
        chooser_.note_survival(guess);
}

void MaskSearch::write_solution(Grid& grid) {
    for (const int cell : network_->cells) grid.cells()[cell] = lowest_digit(state()[cell]);
}

}  // namespace gavotte::sudoku

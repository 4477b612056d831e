#pragma once

#include <support/random.hpp>

#include "network.hpp"

namespace gavotte::sudoku {

/// That a digit is in a cell, or somewhere in a cage.
struct Guess {
    Mask digit;
    int slot;
    const Network::Unit* cage = nullptr;

    std::span<const int> cells() const {
        return cage != nullptr ? std::span(cage->cells) : std::span(&slot, 1);
    }
};

/// Chooses the guesses. Each cell has a weight, which grows when it has a part in a failure, and
/// fades with time. The best guess has much weight and few alternatives.
class Chooser {
public:
    /// The network must outlive it. A seed varies the digits that are tried first.
    Chooser(const Network& network, std::optional<std::uint64_t> seed);

    /// Nothing if every cell is solved.
    std::optional<Guess> choose(const Mask* state);

    // What has come of a guess, or of its opposite.
    void note_failure(const Guess& guess, std::span<const int> culprits);
    void note_survival(const Guess& guess);

private:
    void offer(float score, Guess guess);
    void offer_cells(const Mask* state);
    void offer_digits(const Network::Unit& unit, const Mask* state);
    void blame(std::span<const int> cells, float share);

    const Network& network_;
    std::optional<Random> random_;
    std::vector<float> weights_;
    /// Old failures fade because each new one counts for more.
    float failure_weight_ = 1;

    Guess best_{};
    float best_score_ = 0;
};

}  // namespace gavotte::sudoku

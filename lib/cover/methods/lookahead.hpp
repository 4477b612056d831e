#pragma once

#include "method.hpp"
#include "reduce/bare_filter.hpp"

namespace gavotte::detail {

/// A search with slow nodes, but often very few. At each, it bans the options that would leave an
/// item bare. Then it branches on an item that has few options and has often failed. It finds every
/// solution once, in an order of its own.
class Lookahead : public Method {
public:
    /// The matrix must outlive it.
    Lookahead(const Matrix& matrix, const Subproblem& assumptions)
        : trail_(matrix, assumptions), filter_(trail_), histories_(matrix.item_count()) {}

    void take_turn(Effort budget, TurnResult& turn) override;

private:
    /// How often the search has branched on an item, and how often that led straight to a dead end.
    struct History {
        float guesses = 1, failures = 0.5;
    };

    void step(TurnResult& turn);
    void branch();
    float branches_of(Index item) const;
    bool backtrack();

    Trail trail_;
    BareFilter filter_;
    std::vector<History> histories_;  // by item
    Index guessed_item_ = none;       // if the last guess is still being filtered

    // Of the whole search, if the branches of each node were equally big: what is left at the root
    // and below each guess, and what has been searched.
    std::vector<double> fractions_{1};
    double fraction_done_ = 0;
};

}  // namespace gavotte::detail

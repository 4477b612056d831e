#pragma once

#include <gavotte/search.hpp>
#include <support/stopper.hpp>
#include <support/word.hpp>

#include "model/matrix.hpp"

namespace gavotte::detail {

/// A problem as a fixed series of steps, which deal with its primary items one by one. A *move*
/// takes an option or leaves it out, at the step of the option's first item.
///
/// The number of ways to go on from a step then depends only on a *state*: how much the earlier
/// moves have used the items that later moves use too. An item has a *field* of bits in the state
/// only from its first option to its last, and then another item gets those bits. So a state is
/// usually one word, however long the problem is.
class Plan {
public:
    /// Throws std::length_error if it would take more than `most_words`.
    Plan(const Matrix& matrix, const Subproblem& assumptions, std::size_t most_words,
         const Stopper& stopper);

    bool is_possible() const { return is_possible_; }
    /// True if it was stopped while it was being made. It must not be followed then.
    bool is_unfinished() const { return is_unfinished_; }
    const std::vector<Option>& assumed() const { return assumed_; }
    std::size_t words() const { return words_; }
    std::size_t size_in_words() const { return masks_.size() + forgotten_.size(); }
    /// Roughly the cycles to try a move.
    std::size_t move_cycles() const { return 3 + words_ + (uses_.empty() ? 0 : 20); }
    Index end() const { return static_cast<Index>(steps_.size()); }

    /// The moves at a step are numbered from `first_move(step)` to `first_move(step + 1)`.
    Index first_move(Index step) const {
        return step < end() ? steps_[step].first_move : static_cast<Index>(moves_.size());
    }
    /// `none` for the move that leaves an option out.
    Index option_of(Index move) const { return moves_[move].option; }

    /// Makes a move, if the state allows it. `Words` is words(), or 0 for any number.
    template <std::size_t Words>
    bool make(Index move, const Word* from, Word* to) const {
        const std::size_t words = Words != 0 ? Words : words_;
        const Word* const mask = &masks_[move * words];
        for (std::size_t w = 0; w < words; ++w) {
            if ((from[w] & mask[w]) != 0) return false;
            to[w] = from[w] | mask[w];
        }
        return uses_.empty() || count_uses(move, to);
    }

    /// Passes the step of a move that has been made, and then all that leave no choice. Returns the
    /// next step, or `none` at a dead end.
    template <std::size_t Words>
    Index advance(Index step, Word* state) const {
        const std::size_t words = Words != 0 ? Words : words_;
        while (true) {
            for (std::size_t w = 0; w < words; ++w) state[w] &= ~forgotten_[step * words + w];
            if (++step == end()) return step;
            const Step& next = steps_[step];
            if (next.field.get(state) >= next.enough) continue;
            return first_move(step + 1) > next.first_move ? step : none;
        }
    }

private:
    struct Field {
        Index word = 0;
        int shift = 0, width = 0;

        Word get(const Word* state) const {
            return state[word] >> shift & ((Word{1} << width) - 1);
        }
        Word mask() const { return ((Word{1} << width) - 1) << shift; }
    };

    /// A step is passed with no move if its field already holds `enough`.
    struct Step {
        Field field;
        Word enough;
        Index first_move;
    };

    struct Move {
        Index option, first_use, end_use;
    };

    /// How a move uses an item whose field is more than one bit: it counts up to `value`, or sets a
    /// colour.
    struct Use {
        enum class Kind { count, count_to_enough, colour, exclusive };
        Field field;
        Kind kind;
        Word value;
    };

    class Builder;
    bool count_uses(Index move, Word* state) const;

    bool is_unfinished_ = false;
    bool is_possible_ = false;
    std::vector<Option> assumed_;
    std::size_t words_ = 1;
    std::vector<Step> steps_;  // the first is a start, at which nothing happens
    std::vector<Move> moves_;
    std::vector<Use> uses_;
    std::vector<Word> masks_, forgotten_;  // by move, and by step
};

}  // namespace gavotte::detail

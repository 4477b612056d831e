// A depth-first search is one long chain: each step waits for the last, and ends in a jump that the
// processor cannot predict. So a sweep works in rounds. In each, the top 32 forks of its stack make
// one child each. Then an item is chosen for every child, and those that have branches are pushed
// as new forks. These loops have no jump that depends on the data, so the processor overlaps them.

#include "choose.inc"
#include "forced.inc"

inline void sweep_layer(Sweep& sweep, std::size_t depth, Index step);

using FourWords = Word __attribute__((vector_size(32), may_alias));

/// The sweep of one layer. A `WordCount` of 0 stands for any number.
template <std::size_t WordCount, bool Plain>
class LayerSweep {
public:
    LayerSweep(Sweep& sweep, std::size_t depth)
        : sweep_(sweep),
          depth_(depth),
          layer_(sweep.layers[depth]),
          bits_(layer_.bits),
          balances_(sweep.balances[bits_.words]) {}

    void run(Index step) {
        make_room(layer_.children, 2 * Layer::batch);
        child_steps_[0] = step;
        for (child_count_ = 1; child_count_ != 0 && sweep_.steps < sweep_.most_steps; advance()) {
            sweep_.steps += child_count_;
            layer_.steps += child_count_;
            ++layer_.rounds;
            if (Plain && bits_.is_mostly_forced()) force_children();
            push_children();
        }
    }

private:
    std::size_t words() const { return WordCount != 0 ? WordCount : bits_.words; }

    void make_room(Words& states, std::size_t count) const {
        if (states.size() < count * bits_.state_words) states.resize(2 * count * bits_.state_words);
    }

    static void copy(const Word* from, Word* to, std::size_t size) {
        std::size_t w = 0;
        do {
            *reinterpret_cast<FourWords*>(to + w) = *reinterpret_cast<const FourWords*>(from + w);
            asm("");  // keeps these few moves from becoming a call of memcpy
        } while ((w += 4) < size);
    }

    /// The lowest live option of an item that has one.
    std::size_t lowest_option(const Word* state, const Word* column, std::size_t stride) const {
        std::size_t first = 0;
        Word options = 0;
        if (WordCount == 0) {
            while ((options = column[first / 64 * stride] & state[first / 64]) == 0) first += 64;
        } else {
            Word seen = 0;
            for (std::size_t w = WordCount; w-- > 0;)
                seen = 2 * seen + ((column[w * stride] & state[w]) != 0 ? 1 : 0);
            const std::size_t w = WordCount == 1 ? 0 : std::countr_zero(seen);
            first = 64 * w;
            options = column[w * stride] & state[w];
        }
        return first + std::countr_zero(options);
    }

    /// Makes the next child of each of the top forks, and drops the forks that have no more.
    void advance() {
        const std::size_t size = bits_.state_words, set_words = bits_.set_words;
        const std::size_t stride = bits_.stride, end = fork_count_;
        const Word* const columns = bits_.columns.data();
        const Word* const keep_rows = layer_.keep_rows.data();
        Fork* const forks = layer_.forks.data();
        Word* const states = layer_.states.data();
        Word* child = layer_.children.data();
        std::size_t kept = end - std::min(end, Layer::batch), count = 0;
        for (std::size_t i = kept; i < end; ++i) {
            const Fork fork = forks[i];
            const Word* const state = states + i * size;
            const std::size_t option = lowest_option(state, columns + fork.place, stride);
            const Word* const keep = keep_rows + option * set_words;
            std::size_t w = 0;
            do {
                *reinterpret_cast<FourWords*>(child + w) =
                    *reinterpret_cast<const FourWords*>(state + w) &
                    *reinterpret_cast<const FourWords*>(keep + w);
            } while ((w += 4) < set_words);
            if (!Plain) bits_.count_uses(keep, state, child);
            child += size;
            if (sweep_.listing) child_steps_[count] = note(fork.step, bits_.options[option]);
            ++count;

            // A bounded item has a second branch, which bans the option. That is a child too.
            const bool banning = !Plain && fork.untried > 1 && bits_.is_bounded(fork.place);
            Word* const rest = banning ? child : states + kept * size;
            const Word without_option = state[option / 64] & ~bit(option);
            copy(state, rest, size);
            rest[option / 64] = without_option;
            if (banning) {
                child += size;
                if (sweep_.listing) child_steps_[count] = note(fork.step, none);
                ++count;
            } else {
                forks[kept] = {fork.place, fork.untried - 1, fork.step};
                kept += fork.untried > 1 ? 1 : 0;
            }
        }
        fork_count_ = kept;
        child_count_ = count;
    }

    Index note(Index before, Index option) {
        sweep_.trail.push_back({before, option});
        return static_cast<Index>(sweep_.trail.size() - 1);
    }

    /// Makes all the forced moves of each child, and drops the children that meet a dead end.
    void force_children() {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < child_count_; ++i) {
            if (!force(layer_.child(i), child_steps_[i])) continue;
            copy(layer_.child(i), layer_.child(kept), bits_.state_words);
            child_steps_[kept++] = child_steps_[i];
        }
        child_count_ = kept;
    }

    bool force(Word* state, Index& step) {
        const std::size_t item_words = bits_.item_words(), stride = bits_.stride;
        for (std::size_t w = 0, quiet = 0; quiet < item_words; w = w + 1 < item_words ? w + 1 : 0) {
            const Word& open = state[words() + w];
            Word forced = open == 0 ? 0 : open & scarce_items(bits_, state, words(), 64 * w);
            quiet = forced == 0 ? quiet + 1 : 0;
            for (; forced != 0; forced &= open) {
                const Word* const column = &bits_.columns[64 * w + std::countr_zero(forced)];
                Word live = 0;
                for (std::size_t k = 0; k < words(); ++k) live |= column[k * stride] & state[k];
                if (live == 0) return false;
                const std::size_t option = lowest_option(state, column, stride);
                bits_.take(layer_.keep_row(option), state, state);
                if (sweep_.listing) step = note(step, bits_.options[option]);
                ++layer_.steps;
                ++sweep_.steps;
            }
        }
        return true;
    }

    /// Chooses an item for each child. A child with branches becomes a fork, or is repacked as the
    /// root of the next layer.
    void push_children() {
        const std::size_t size = bits_.state_words, count = child_count_;
        const Word* const children = layer_.children.data();
        Key keys[2 * Layer::batch];
        for (std::size_t i = 0; i < count; ++i) {
            if constexpr (WordCount == 0)
                keys[i] = least_key_wide<Plain>(bits_, children + i * size);
            else
                keys[i] = least_key_narrow<WordCount, Plain>(bits_, children + i * size);
        }

        if (layer_.forks.size() < fork_count_ + count)
            layer_.forks.resize(2 * (fork_count_ + count));
        make_room(layer_.states, fork_count_ + count);
        Fork* const forks = layer_.forks.data();
        Word* const states = layer_.states.data();
        std::size_t top = fork_count_, solutions = 0, nodes = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Word* const child = children + i * size;
            const Index place = keys[i].place(), degree = keys[i].degree();
            solutions += keys[i].solved() ? 1 : 0;
            const std::size_t branches = degree > 1 ? 1 : 0;
            if (WordCount != 1 && (branches & is_worth_repacking(child)) != 0) {
                descend(child, child_steps_[i]);
                continue;
            }
            nodes += branches * (!Plain && bits_.is_bounded(place) ? 2 : degree);
            forks[top] = {place, degree, child_steps_[i]};
            copy(child, states + top * size, size);
            top += degree > 0 ? 1 : 0;
        }
        fork_count_ = top;
        sweep_.solutions += solutions;
        sweep_.nodes += nodes;
        for (std::size_t i = 0; i < count && sweep_.listing; ++i)
            if (keys[i].solved()) sweep_.leaves.push_back(child_steps_[i]);
    }

    std::int64_t& balance_of(const Word* state) const {
        Index live = 0;
        for (std::size_t w = 0; w < words(); ++w) live += std::popcount(state[w]);
        return balances_[(live - (live > 0 ? 1 : 0)) / static_cast<Index>(2 * words())];
    }

    /// Each call adds a little to the balance, so that repacking is tried again now and then where
    /// it has not paid.
    std::size_t is_worth_repacking(const Word* state) { return ++balance_of(state) > 0 ? 1 : 0; }

    [[gnu::noinline]] void descend(const Word* state, Index step) {
        sweep_.repack(depth_, state);
        sweep_layer(sweep_, depth_ + 1, step);
        --sweep_.steps;  // both layers have counted this state
        sweep_.learn(balance_of(state), depth_, word_cycles);
    }

    Sweep& sweep_;
    std::size_t depth_;
    Layer& layer_;
    const BitMatrix& bits_;
    Sweep::Balances& balances_;
    std::size_t fork_count_ = 0, child_count_ = 0;
    Index child_steps_[2 * Layer::batch]{};
};

template <bool Plain>
void sweep_layer_as(Sweep& sweep, std::size_t depth, Index step) {
    switch (sweep.layers[depth].bits.words) {
        case 1: return LayerSweep<1, Plain>(sweep, depth).run(step);
        case 2: return LayerSweep<2, Plain>(sweep, depth).run(step);
        case 3: return LayerSweep<3, Plain>(sweep, depth).run(step);
        case 4: return LayerSweep<4, Plain>(sweep, depth).run(step);
        case 5: return LayerSweep<5, Plain>(sweep, depth).run(step);
        case 6: return LayerSweep<6, Plain>(sweep, depth).run(step);
        case 7: return LayerSweep<7, Plain>(sweep, depth).run(step);
        case 8: return LayerSweep<8, Plain>(sweep, depth).run(step);
        default: return LayerSweep<0, Plain>(sweep, depth).run(step);
    }
}

inline void sweep_layer(Sweep& sweep, std::size_t depth, Index step) {
    Layer& layer = sweep.layers[depth];
    layer.steps = layer.rounds = 0;
    if (layer.bits.plain) return sweep_layer_as<true>(sweep, depth, step);
    sweep_layer_as<false>(sweep, depth, step);
}

inline void sweep_top_layer(Sweep& sweep) { sweep_layer(sweep, 0, 0); }

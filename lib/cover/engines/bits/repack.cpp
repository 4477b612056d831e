// Repacking a state squeezes the dead options and closed items out of every row of bits.
#include <simd/target.hpp>

#include "sweep.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace gavotte::detail {
namespace {

/// One word of each of several rows, to be squeezed by one mask and added to the new rows.
struct Slice {
    std::span<const Index> rows;
    const Word* from;
    std::size_t from_step;  // between rows
    Word mask;
    Word* low;   // where the first bit goes,
    int shift;   // and its place in that word
    Word* high;  // the next word, or null if the bits do not reach it
    std::size_t to_step;
};

/// Moves the bits under a mask to the low end, a run of neighbours at a time.
inline Word extract_by_runs(Word word, Word mask) {
    Word packed = 0;
    for (int size = 0; mask != 0;) {
        const int start = std::countr_zero(mask);
        const Word run = mask & ~(mask + bit(start));
        packed |= (word & run) >> (start - size);
        size += std::countr_one(run >> start);
        mask ^= run;
    }
    return packed;
}

template <Word Extract(Word, Word)>
[[gnu::always_inline]] inline void squeeze_with(Slice slice) {
    if (slice.high == nullptr) {
        for (const Index row : slice.rows) {
            *slice.low |= Extract(slice.from[row * slice.from_step], slice.mask) << slice.shift;
            slice.low += slice.to_step;
        }
        return;
    }
    for (std::size_t i = 0; i < slice.rows.size(); ++i) {
        const Word packed = Extract(slice.from[slice.rows[i] * slice.from_step], slice.mask);
        slice.low[i * slice.to_step] |= packed << slice.shift;
        slice.high[i * slice.to_step] = packed >> (64 - slice.shift);
    }
}

#ifdef __x86_64__
[[gnu::target("bmi2")]] inline Word extract_by_pext(Word word, Word mask) {
    return _pext_u64(word, mask);
}

[[gnu::target("bmi2"), gnu::flatten]] void squeeze_by_pext(const Slice& slice) {
    squeeze_with<extract_by_pext>(slice);
}
#endif

void squeeze(const Slice& slice) {
#ifdef __x86_64__
    static const bool fast = simd::has_fast_pext();
    if (fast) return squeeze_by_pext(slice);
#endif
    squeeze_with<extract_by_runs>(slice);
}

/// Rows of bits in memory.
template <class Pointer>
struct Rows {
    Pointer first;
    std::size_t row_step, word_step;
};

/// Copies some rows, keeping only the bits that are in `masks`.
void squeeze(std::span<const Index> rows, Rows<const Word*> from, std::span<const Word> masks,
             Rows<Word*> to) {
    std::size_t size = 0;
    for (const Word mask : masks) {
        const int shift = static_cast<int>(size % 64), count = std::popcount(mask);
        Word* const low = to.first + size / 64 * to.word_step;
        if (count != 0)
            squeeze({rows, from.first, from.row_step, mask, low, shift,
                     shift + count > 64 ? low + to.word_step : nullptr, to.row_step});
        size += count;
        from.first += from.word_step;
    }
}

void keep(const Word* set, std::size_t words, const std::vector<Index>& names,
          std::vector<Index>& places, std::vector<Index>& kept_names) {
    places.clear();
    for_each_bit(set, words, [&](Index place) { places.push_back(place); });
    kept_names.resize(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) kept_names[i] = names[places[i]];
}

}  // namespace

Sweep::Sweep(ItemRanker its_ranker) : ranker(its_ranker) {
    // A state is never repacked unless that frees a third of the words.
    for (std::size_t words = 0; words <= most_words; ++words)
        for (std::size_t fullness = 0; fullness <= fullnesses; ++fullness)
            if (3 * words_for(2 * words * (fullness + 1)) > 2 * words)
                balances[words][fullness] = std::numeric_limits<std::int64_t>::min();
}

void Sweep::repack(std::size_t depth, const Word* state) {
    if (depth + 1 == layers.size()) layers.emplace_back();
    const Layer& upper = layers[depth];
    Layer& lower = layers[depth + 1];
    const BitMatrix& from = upper.bits;
    BitMatrix& to = lower.bits;
    const std::span<const Word> live(state, from.words),
        open(state + from.words, from.item_words());

    keep(live.data(), live.size(), from.options, kept_options, to.options);
    keep(open.data(), open.size(), from.items, kept_items, to.items);
    to.plain = from.plain;
    to.lay_out(ranker);
    squeeze(kept_items, {from.columns.data(), 1, from.stride}, live,
            {to.columns.data(), 1, to.stride});

    lower.keep_rows.assign(to.options.size() * to.set_words, 0);
    squeeze(kept_options, {upper.keep_rows.data(), from.set_words, 1}, live,
            {lower.keep_rows.data(), to.set_words, 1});
    squeeze(kept_options, {upper.keep_rows.data() + from.words, from.set_words, 1}, open,
            {lower.keep_rows.data() + to.words, to.set_words, 1});

    if (lower.children.size() < to.state_words) lower.children.resize(to.state_words);
    to.fill(lower.child(0));
    for (std::size_t place = 0; place < to.items.size() && !to.plain; ++place) {
        const Index old = kept_items[place];
        lower.children[to.set_words + place] = state[from.set_words + old];
        to.last_needs[place] = from.last_needs[old];
        if (from.is_bounded(old)) to.bounded[place / 64] |= bit(place);
    }
}

void Sweep::learn(std::int64_t& balance, std::size_t depth, double word_cycles) {
    constexpr double setting_up = 300, round_cycles = 40;
    static const double squeeze_cycles = simd::has_fast_pext() ? 3 : 30;
    const Layer& lower = layers[depth + 1];
    const BitMatrix &from = layers[depth].bits, &to = lower.bits;
    const auto layer_steps = static_cast<double>(lower.steps);
    const std::size_t squeezes = (to.options.size() + to.items.size()) * (from.words + 3);
    const double cost = setting_up + squeeze_cycles * static_cast<double>(squeezes);
    const double spent = cost + round_cycles * static_cast<double>(lower.rounds) +
                         layer_steps * step_cycles(to.words, to.items.size(), word_cycles);
    const double net =
        layer_steps * step_cycles(from.words, from.items.size(), word_cycles) - spent;
    cycles += spent;
    // The balance is capped, so that old gains cannot hide new losses for long.
    balance = static_cast<std::int64_t>(std::min(static_cast<double>(balance) + net, 50 * cost));
}

}  // namespace gavotte::detail

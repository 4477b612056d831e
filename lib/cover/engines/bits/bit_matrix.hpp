#pragma once

#include <support/word.hpp>

#include <bit>
#include <new>

#include "engines/branching.hpp"

namespace gavotte::detail {

/// Keeps a vector's loads from straddling two cache lines.
template <class T>
struct CacheAligned {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    static T* allocate(std::size_t n) { return static_cast<T*>(operator new(n * sizeof(T), line)); }
    static void deallocate(T* memory, std::size_t /*n*/) { operator delete(memory, line); }
    friend bool operator==(CacheAligned, CacheAligned) = default;
};
using Words = std::vector<Word, CacheAligned<Word>>;

constexpr std::size_t words_for(std::size_t bits) { return (bits + 63) / 64; }
constexpr std::size_t round_up(std::size_t n, std::size_t unit) {
    return (n + unit - 1) / unit * unit;
}
constexpr Word bit(std::size_t place) { return Word{1} << place % 64; }

/// Calls `visit` with the place of each 1, lowest first.
template <class Visit>
void for_each_bit(const Word* set, std::size_t words, const Visit& visit) {
    for (std::size_t w = 0; w < words; ++w)
        for (Word left = set[w]; left != 0; left &= left - 1)
            visit(static_cast<Index>(64 * w + std::countr_zero(left)));
}

/// A Priority as one word, so that vectors can compare them:   [ 0 0 1 | tier | degree | place ]
/// The leading 1 makes it a normal double as well, since AVX2 has a minimum only of doubles.
struct Key {
    static constexpr int degree_shift = 18, tier_shift = 41;
    static constexpr Word lead = Word{1} << 61;
    /// Above every priority. It is the least only when the state is a solution.
    static constexpr Word closed = Word{1} << 62;
    static constexpr Index most_items = 1 << degree_shift;
    static constexpr Index most_options = (1 << (tier_shift - degree_shift)) - 2;

    bool solved() const { return word >= closed; }
    bool is_urgent() const { return word < (lead | Word{2} << degree_shift); }
    Index degree() const { return (word & (bit(tier_shift) - 1)) >> degree_shift; }
    Index place() const { return word & (most_items - 1); }

    Word word;
};

/// Some options and their primary items, in the problem's order. Each has a *place*: its number
/// here, from 0. An item is *open* while it can take more uses, and *bounded* if it has a
/// multiplicity.
///
/// A *state* of the search is an array of words, and a step makes a new one, so nothing is undone:
///
///     [ live options | open items | the uses that each item needs, unless the matrix is plain ]
///      0              words        set_words                                          state_words
struct BitMatrix {
    /// Sets the sizes from `options`, `items` and `plain`, and clears the columns.
    void lay_out(const ItemRanker& ranker);
    /// Writes the state in which every option is live and every item open; needs are left alone.
    void fill(Word* state) const;
    void find_word_ranges();

    Word column(std::size_t word, std::size_t place) const {
        return columns[word * stride + place];
    }
    bool is_bounded(std::size_t place) const { return (bounded[place / 64] & bit(place)) != 0; }
    std::size_t item_words() const { return words_for(items.size()); }
    bool is_mostly_forced() const {
        return items.size() >= 48 && options.size() <= 3 * items.size();
    }

    /// Takes an option, given its *keep row*: the options and items that do not meet it.
    void take(const Word* keep, const Word* from, Word* to) const {
        for (std::size_t w = 0; w < set_words; ++w) to[w] = from[w] & keep[w];
        if (!plain) count_uses(keep, from, to);
    }

    /// A bounded item stays open, and its options live, until its last use.
    [[gnu::always_inline]] void count_uses(const Word* keep, const Word* from, Word* to) const {
        std::copy(from + set_words, from + state_words, to + set_words);
        for (std::size_t w = 0; w < item_words(); ++w) {
            Word used = ~keep[words + w] & bounded[w];
            to[words + w] |= used;
            for (; used != 0; used &= used - 1) {
                const std::size_t place = 64 * w + std::countr_zero(used);
                if (--to[set_words + place] != last_needs[place]) continue;
                to[words + w] &= ~bit(place);
                for (std::size_t k = 0; k < words; ++k) to[k] &= ~column(k, place);
            }
        }
    }

    std::vector<Index> options, items;  // by place
    /// Whether no item is bounded, and branching is on the fewest options.
    bool plain = true;
    std::size_t words = 0, set_words = 0, state_words = 0;
    std::size_t stride = 0;  // the items, padded to whole vectors
    /// The options of each item. Word w of all items lies together, so one load serves several
    /// items.
    Words columns;
    /// For each eight items, the words outside which they have no options. Sweeps leave it empty.
    std::vector<std::pair<std::size_t, std::size_t>> word_ranges;
    Words keys;                    // of each item, at degree 0
    std::vector<Word> bounded;     // the set of bounded items
    std::vector<Word> last_needs;  // the need at which such an item is full
};

/// Scratch space, which lasts until this thread asks again.
Index* room_for_indexes(std::size_t count);

}  // namespace gavotte::detail

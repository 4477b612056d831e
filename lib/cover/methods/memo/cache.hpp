#pragma once

#include <support/random.hpp>

#include <cstdlib>
#include <memory>

#include "plan.hpp"

namespace gavotte::detail {

/// The counts of subproblems, each known by its step and its state. An entry is one run of words:
///
///     [ step + 1, or 0 if it is free | state | count ]
///
/// It grows up to a limit. From then on a new entry replaces a neighbour: the one furthest along
/// the plan, which is the quickest to count again and the least likely to be asked for.
class Cache {
public:
    /// The stopper must outlive it.
    Cache(std::size_t state_words, std::size_t count_words, std::size_t most_words,
          const Stopper& stopper)
        : stopper_(stopper),
          state_words_(state_words),
          size_(1 + state_words + count_words),
          most_slots_(std::max(most_words / size_ / 5 * 4, reach)) {
        // While it grows to its last size, it needs a quarter as much again.
        for (slots_ = most_slots_; slots_ > 4096; slots_ /= 4) ++growths_left_;
        entries_ = empty_entries();
    }

    /// The count, or null.
    template <std::size_t Words>
    const Word* find(Index step, const Word* state) const {
        const std::size_t words = Words != 0 ? Words : state_words_;
        const Word* entry = &entries_[home<Words>(step, state)];
        for (std::size_t i = 0; i < reach && entry[0] != 0; ++i, entry += size_)
            if (entry[0] == step + 1 &&
                std::equal(state, state + words, entry + 1, std::equal_to()))
                return entry + 1 + words;
        return nullptr;
    }

    /// `row` is the state and then the count.
    template <std::size_t Words>
    void add(Index step, const Word* row) {
        if (5 * ++added_ > 2 * slots_ && growths_left_ > 0) grow();
        put<Words>(step, row);
    }

    bool is_full() const { return added_ > slots_; }
    std::size_t bytes() const { return words() * sizeof(Word); }

private:
    static constexpr std::size_t reach = 16;
    struct Free {
        void operator()(Word* words) const { std::free(words); }
    };
    using Entries = std::unique_ptr<Word[], Free>;

    std::size_t words() const { return (slots_ + reach) * size_; }

    // A vector would write every zero at once, and that can take seconds.
    Entries empty_entries() const {
        Entries entries(static_cast<Word*>(std::calloc(words(), sizeof(Word))));
        if (!entries) throw std::bad_alloc();
        return entries;
    }

    template <std::size_t Words>
    std::size_t home(Index step, const Word* state) const {
        Word hash = step * Word{0x9e3779b97f4a7c15};
        for (std::size_t w = 0; w < (Words != 0 ? Words : state_words_); ++w)
            hash = mix(hash ^ state[w]);
        return static_cast<std::size_t>(__uint128_t{hash} * slots_ >> 64) * size_;
    }

    template <std::size_t Words>
    void put(Index step, const Word* row) {
        Word* entry = &entries_[home<Words>(step, row)];
        Word* victim = entry;
        for (std::size_t i = 0; i < reach && victim[0] != 0; ++i, entry += size_)
            if (entry[0] == 0 || entry[0] > victim[0]) victim = entry;
        victim[0] = step + 1;
        for (std::size_t w = 1; w < size_; ++w) victim[w] = row[w - 1];
    }

    // It is always safe to forget, so a stop need not wait for all the entries to be moved.
    void grow() {
        constexpr std::size_t between_looks = 1 << 14;
        const std::size_t old_slots = slots_ + reach;
        slots_ = most_slots_ >> 2 * --growths_left_;
        const Entries old = std::exchange(entries_, empty_entries());
        for (std::size_t slot = 0; slot < old_slots; ++slot) {
            if (slot % between_looks == 0 && stopper_.requested()) return;
            const Word* const entry = &old[slot * size_];
            if (entry[0] != 0) put<0>(static_cast<Index>(entry[0] - 1), entry + 1);
        }
    }

    const Stopper& stopper_;
    std::size_t state_words_, size_, most_slots_, slots_, added_ = 0;
    int growths_left_ = 0;
    Entries entries_;
};

}  // namespace gavotte::detail

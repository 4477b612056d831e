#pragma once

#include <support/random.hpp>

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
    Cache(std::size_t state_words, std::size_t count_words, std::size_t most_words)
        : state_words_(state_words),
          size_(1 + state_words + count_words),
          most_slots_(std::max(most_words / size_ / 5 * 4, reach)) {
        // While it grows to its last size, it needs a quarter as much again.
        for (slots_ = most_slots_; slots_ > 4096; slots_ /= 4) ++growths_left_;
        entries_.resize((slots_ + reach) * size_);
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
    std::size_t bytes() const { return entries_.size() * sizeof(Word); }

private:
    static constexpr std::size_t reach = 16;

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

    void grow() {
        slots_ = most_slots_ >> 2 * --growths_left_;
        const std::vector<Word> old =
            std::exchange(entries_, std::vector<Word>((slots_ + reach) * size_));
        for (std::size_t at = 0; at < old.size(); at += size_)
            if (old[at] != 0) put<0>(static_cast<Index>(old[at] - 1), &old[at + 1]);
    }

    std::size_t state_words_, size_, most_slots_, slots_, added_ = 0;
    int growths_left_ = 0;
    std::vector<Word> entries_;
};

}  // namespace gavotte::detail

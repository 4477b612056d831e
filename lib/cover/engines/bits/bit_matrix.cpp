#include "bit_matrix.hpp"

#include <support/per_thread.hpp>

namespace gavotte::detail {
namespace {

void fill_ones(Word* set, std::size_t ones) {
    std::fill_n(set, ones / 64, ~Word{});
    if (ones % 64 != 0) set[ones / 64] = bit(ones) - 1;
}

}  // namespace

void BitMatrix::lay_out(const ItemRanker& ranker) {
    words = words_for(options.size());
    stride = round_up(items.size(), 8);
    set_words = round_up(words + item_words(), 4);
    state_words = set_words + (plain ? 0 : stride);
    columns.assign(words * stride, 0);
    // Plain keys depend on the place alone, so the last layout's are still right.
    if (!plain) keys.clear();
    for (std::size_t place = keys.size(); place < stride; ++place) {
        const Word tier = place < items.size() ? ranker.tier(items[place], place) : 0;
        keys.push_back(Key::lead | tier << Key::tier_shift | place);
    }
    if (plain) return;
    bounded.assign(item_words(), 0);
    last_needs.assign(items.size(), 0);
}

void BitMatrix::find_word_ranges() {
    word_ranges.assign(stride / 8, {words, 0});
    for (std::size_t w = 0; w < words; ++w) {
        for (std::size_t group = 0; group < word_ranges.size(); ++group) {
            Word any = 0;
            for (std::size_t place = 8 * group; place < 8 * group + 8; ++place)
                any |= column(w, place);
            if (any != 0) word_ranges[group] = {std::min(word_ranges[group].first, w), w + 1};
        }
    }
}

void BitMatrix::fill(Word* state) const {
    std::fill_n(state, set_words, 0);
    fill_ones(state, options.size());
    fill_ones(state + words, items.size());
}

Index* room_for_indexes(std::size_t count) {
    struct Scratch {
        std::vector<Index> indexes;
    };
    std::vector<Index>& indexes = per_thread<Scratch>().indexes;
    indexes.resize(count);
    return indexes.data();
}

}  // namespace gavotte::detail

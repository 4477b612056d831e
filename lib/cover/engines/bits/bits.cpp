#include "bits.hpp"

#include <support/refuse.hpp>

namespace gavotte::detail {
namespace {

constexpr std::size_t most_bits_mib = 256;
constexpr std::size_t most_bits_words = (most_bits_mib << 20) / sizeof(Word);

[[noreturn]] void refuse_size() {
    refuse<std::length_error>("the problem is too big for the bits engine, which holds ",
                              most_bits_mib, " MiB; use auto or cells");
}

}  // namespace

Bits::Bits(const Matrix& matrix, ItemRanker ranker)
    : packer_(matrix, ranker), place_of_(matrix.option_count()) {
    for (Index item = 0; item < matrix.item_count(); ++item)
        if (matrix.items[item].primary) bits_.items.push_back(item);
    for (Index option = 0; option < matrix.option_count(); ++option) {
        place_of_[option] = static_cast<Index>(bits_.options.size());
        if (matrix.can_be_chosen(option)) bits_.options.push_back(option);
    }
    if (!packer_.pack(bits_, Needs(matrix), states_, most_bits_words)) refuse_size();
    bits_.find_word_ranges();
    keep_row_at_.assign(bits_.options.size(), none);
    // On the way down, about half of the words and half of the items drop out.
    step_cycles_ =
        6 * bits_.words + static_cast<std::uint64_t>(step_cycles(
                              bits_.words / 2, bits_.items.size() / 2, kernel_.word_cycles));
}

Choice Bits::choose() {
    ++choices_;
    const Key key = kernel_.least_key(bits_, state(), last_chosen_);
    if (key.solved()) return {};
    last_chosen_ = key.place();
    return {bits_.items[last_chosen_], key.degree()};
}

void Bits::list(Index item, std::vector<Index>& options) const {
    const std::size_t place = place_of_item(item);
    for (std::size_t w = 0; w < bits_.words; ++w) {
        const Word live = bits_.column(w, place) & state()[w];
        for_each_bit(&live, 1, [&](Index at) { options.push_back(bits_.options[64 * w + at]); });
    }
}

Index Bits::lowest(Choice choice) const {
    const std::size_t place = place_of_item(choice.item);
    for (std::size_t w = 0;; ++w)
        if (const Word live = bits_.column(w, place) & state()[w])
            return bits_.options[64 * w + std::countr_zero(live)];
}

std::size_t Bits::place_of_item(Index item) const {
    if (bits_.items[last_chosen_] == item) return last_chosen_;
    return std::ranges::lower_bound(bits_.items, item) - bits_.items.begin();
}

void Bits::list_all(std::vector<Index>& options) const {
    for_each_bit(state(), bits_.words, [&](Index at) { options.push_back(bits_.options[at]); });
}

Index Bits::live_count() const {
    Index count = 0;
    for (std::size_t w = 0; w < bits_.words; ++w) count += std::popcount(state()[w]);
    return count;
}

void Bits::take(Index option, Index /*covered*/) {
    const std::size_t size = bits_.state_words;
    if (top_ > most_bits_words / 2) refuse_size();
    if (states_.size() < top_ + 2 * size) states_.resize(2 * (top_ + size));
    bits_.take(keep_row(place_of_[option]), state(), &states_[top_ + size]);
    top_ += size;
}

// Rows are kept for the next time until they fill the cache. From then on, the last is overwritten.
const Word* Bits::keep_row(Index place) {
    constexpr std::size_t most_words = 1 << 15;
    if (keep_row_at_[place] != none) return &keep_rows_[keep_row_at_[place]];
    if (keep_rows_.size() < most_words) keep_rows_.resize(keep_rows_.size() + bits_.set_words);
    const std::size_t last = keep_rows_.size() - bits_.set_words;
    if (keep_rows_.size() < most_words) keep_row_at_[place] = static_cast<Index>(last);
    packer_.write_keep_row(bits_, place, &keep_rows_[last]);
    return &keep_rows_[last];
}

}  // namespace gavotte::detail

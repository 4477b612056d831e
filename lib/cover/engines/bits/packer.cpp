#include "packer.hpp"

namespace gavotte::detail {

bool Packer::pack(BitMatrix& bits, const Needs& needs, Words& state, std::size_t most_words) {
    number_uses(bits);
    if (bits.items.size() > Key::most_items || bits.options.size() > Key::most_options ||
        (uses_.size() + bits.items.size()) * words_for(bits.options.size()) > most_words)
        return false;
    const auto is_ordinary = [&](Index item) { return matrix_.items[item].ordinary(); };
    bits.plain = ranker_.rule() == Branch::fewest && std::ranges::all_of(bits.items, is_ordinary);
    bits.lay_out(ranker_);
    set_columns(bits);

    state.assign(bits.state_words, 0);
    bits.fill(state.data());
    for (std::size_t place = 0; place < bits.items.size() && !bits.plain; ++place) {
        const Index item = bits.items[place];
        state[bits.set_words + place] = needs[item];
        bits.last_needs[place] = needs[item] - needs.room(item);
        if (!is_ordinary(item)) bits.bounded[place / 64] |= bit(place);
    }
    return true;
}

void Packer::number_uses(BitMatrix& bits) {
    for (const Matrix::Entry use : uses_) slot_of_[use_of(use)] = none;
    uses_.clear();
    for (const Index item : bits.items) add_use({item, none});
    for (const Index option : bits.options) {
        for (const Matrix::Entry entry : matrix_.row(option)) {
            add_use({entry.item, none});
            if (entry.colour != none) add_use(entry);
        }
    }
    const auto others = std::partition(uses_.begin(), uses_.end(), [&](Matrix::Entry use) {
        return matrix_.items[use.item].primary;
    });
    std::ranges::sort(uses_.begin(), others, {}, &Matrix::Entry::item);
    bits.items.clear();
    for (auto use = uses_.begin(); use != others; ++use) bits.items.push_back(use->item);
    for (Index slot = 0; slot < uses_.size(); ++slot) slot_of_[use_of(uses_[slot])] = slot;
}

void Packer::add_use(Matrix::Entry entry) {
    if (slot_of_[use_of(entry)] != none) return;
    slot_of_[use_of(entry)] = 0;
    uses_.push_back(entry);
}

void Packer::set_columns(BitMatrix& bits) {
    const std::size_t words = bits.words;
    clashes_.assign(uses_.size() * words, 0);
    for (std::size_t place = 0; place < bits.options.size(); ++place) {
        Word* const word = &clashes_[place / 64];
        for (const Matrix::Entry entry : matrix_.row(bits.options[place])) {
            word[slot_of_[entry.item] * words] |= bit(place);
            if (entry.colour != none) word[slot_of_[use_of(entry)] * words] |= bit(place);
        }
    }
    for (std::size_t slot = 0; slot < uses_.size(); ++slot) {
        const Matrix::Entry use = uses_[slot];
        for (std::size_t w = 0; w < words; ++w) {
            Word& word = clashes_[slot * words + w];
            if (slot < bits.items.size()) bits.columns[w * bits.stride + slot] = word;
            if (use.colour != none) word ^= clashes_[slot_of_[use.item] * words + w];
            if (matrix_.items[use.item].primary && !matrix_.items[use.item].ordinary()) word = 0;
        }
    }
}

void Packer::write_keep_row(const BitMatrix& bits, Index place, Word* row) const {
    const std::size_t words = bits.words;
    std::fill_n(row, bits.set_words, ~Word{});
    row[place / 64] = ~bit(place);
    for (const Matrix::Entry entry : matrix_.row(bits.options[place])) {
        const std::size_t slot = slot_of_[use_of(entry)];
        const Word* const clashes = &clashes_[slot * words];
        for (std::size_t w = 0; w < words; ++w) row[w] &= ~clashes[w];
        if (slot < bits.items.size()) row[words + slot / 64] &= ~bit(slot);
    }
}

}  // namespace gavotte::detail

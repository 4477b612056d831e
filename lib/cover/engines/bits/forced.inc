// Where items have few options, most moves are forced. Finding all of those at once takes a third
// of the work of choosing one item, since it needs no counts.

/// The items from `first` to `first + 63` that have one live option or none, a bit for each.
[[gnu::always_inline]] inline Word scarce_items(const BitMatrix& bits, const Word* state,
                                                std::size_t words, std::size_t first) {
    Unsigned scarce{}, marks{};
    for (std::size_t lane = 0; lane < width; ++lane) marks[lane] = bit(lane);
    const std::size_t stride = bits.stride, end = std::min(first + 64, stride);
    for (std::size_t place = first; place < end; place += width, marks <<= width) {
        // An item's words are ORed together. Two options then show as two bits, or as a bit set
        // twice.
        Unsigned once{}, twice{};
        for (std::size_t w = 0; w < words; ++w) {
            const Unsigned live = Unsigned(load(&bits.columns[w * stride + place])) & state[w];
            twice |= once & live;
            once |= live;
        }
        scarce |= Unsigned((twice | (once & (once - 1))) == 0) & marks;
    }
    Word all = 0;
    for (std::size_t lane = 0; lane < width; ++lane) all |= scarce[lane];
    return all;
}

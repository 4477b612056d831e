// Choosing the item to branch on, `width` items at a time. The file for each instruction set
// supplies:
//
//     width, Vector               a vector of `width` signed 64-bit numbers
//     partial_count, widen        popcounts in a form that can be added up 31 times, and as numbers
//     smaller_if, least           minima of keys: lane by lane in some lanes, and of all lanes

inline Vector load(const Word* from) {
    Vector v;
    std::memcpy(&v, from, sizeof v);
    return v;
}

inline Vector splat(Word word) { return Vector{} + static_cast<std::int64_t>(word); }

/// For sums whose parts may fill the sign bit.
using Unsigned = Word __attribute__((vector_size(sizeof(Vector))));

/// As ItemRanker::priority(), for the items from `place` on.
template <bool Plain>
[[gnu::always_inline]] inline Vector keys_of(const BitMatrix& bits, const Word* state,
                                             std::size_t place, Vector live) {
    const Vector keys = load(&bits.keys[place]);
    if (Plain) return keys | live << Key::degree_shift;
    const Vector needs = load(state + bits.set_words + place);
    const Vector need = needs > 0 ? needs : 0;
    const Vector ways = live + 1 - need;
    const Vector degree = ways > 0 ? ways : 0;
    const Vector untiered = keys & splat(Key::lead | (Key::most_items - 1));
    const Vector key = (degree > 1 ? keys : untiered) | degree << Key::degree_shift;
    return (live | need) != 0 ? key : splat(Key::closed);
}

/// Which of the items from `place` on are open, a bit for each.
inline unsigned open_from(const Word* open, std::size_t place) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(open);
    static_assert(std::endian::native == std::endian::little);
    return bytes[place / 8] >> place % 8 & ((1U << width) - 1);
}

/// For a matrix of a few words, whose state stays in registers.
template <std::size_t WordCount, bool Plain>
[[gnu::always_inline]] inline Key least_key_narrow(const BitMatrix& bits, const Word* state) {
    Vector live[WordCount];
    GAVOTTE_UNROLL
    for (std::size_t w = 0; w < WordCount; ++w) live[w] = splat(state[w]);
    const std::size_t stride = bits.stride;
    Vector best = splat(Key::closed);
    for (std::size_t first = 0; first < stride; first += 8) {
        GAVOTTE_UNROLL
        for (std::size_t lane = 0; lane < 8; lane += width) {
            const std::size_t place = first / 8 * 8 + lane;
            const Word* const columns = &bits.columns[place];
            Vector count{};
            GAVOTTE_UNROLL
            for (std::size_t w = 0; w < WordCount; ++w)
                count += partial_count(load(columns + w * stride), live[w]);
            best = smaller_if(open_from(state + WordCount, place), best,
                              keys_of<Plain>(bits, state, place, widen(count)));
        }
    }
    return {least(best)};
}

/// For any matrix. It passes over empty words and closed items. If no item is urgent, the first
/// with two options is the best.
template <bool Plain, bool NoneIsUrgent = false>
Key least_key_wide(const BitMatrix& bits, const Word* state) {
    constexpr std::size_t chunk = 31, group = 2 * width;
    Index few[Sweep::most_words];
    Index* const used = bits.words > Sweep::most_words ? room_for_indexes(bits.words) : few;
    std::size_t used_count = 0;
    for (Index w = 0; w < bits.words; ++w) {
        used[used_count] = w;
        used_count += state[w] != 0 ? 1 : 0;
    }

    Vector best = splat(Key::closed);
    for (std::size_t place = 0; place < bits.stride; place += group) {
        const std::size_t second = std::min(place + width, bits.stride - width);
        const unsigned open[2]{open_from(state + bits.words, place),
                               open_from(state + bits.words, second)};
        if ((open[0] | open[1]) == 0) continue;
        Vector live[2]{};
        for (std::size_t first = 0; first < used_count; first += chunk) {
            Unsigned count[2]{};
            for (std::size_t i = first; i < std::min(first + chunk, used_count); ++i) {
                const Word* const columns = &bits.columns[used[i] * bits.stride];
                const Vector word = splat(state[used[i]]);
                count[0] += Unsigned(partial_count(load(columns + place), word));
                count[1] += Unsigned(partial_count(load(columns + second), word));
            }
            live[0] += widen(Vector(count[0]));
            live[1] += widen(Vector(count[1]));
        }
        best = smaller_if(open[0], best, keys_of<Plain>(bits, state, place, live[0]));
        best = smaller_if(open[1], best, keys_of<Plain>(bits, state, second, live[1]));
        if (NoneIsUrgent && !Key{least(best)}.solved() && Key{least(best)}.degree() == 2) break;
    }
    return {least(best)};
}

/// A dead end or a forced move of a plain matrix, or else a key that is not urgent. It is quicker
/// than counting, since it only asks whether an item has two options.
inline Key find_urgent(const BitMatrix& bits, const Word* state, std::size_t from) {
    constexpr std::size_t group = 8, vectors = group / width;
    std::size_t first = from / group * group;
    for (std::size_t left = bits.stride / group; left > 0; --left, first += group) {
        if (first == bits.stride) first = 0;
        if ((state[bits.words + first / 64] >> first % 64 & 0xff) == 0) continue;
        Unsigned some[vectors]{}, several[vectors]{};
        for (auto [w, end] = bits.word_ranges[first / group]; w < end; ++w) {
            GAVOTTE_UNROLL
            for (std::size_t v = 0; v < vectors; ++v) {
                const auto live =
                    Unsigned(load(&bits.columns[w * bits.stride + first + v * width])) & state[w];
                several[v] |= some[v] & live;
                some[v] |= live;
            }
        }
        Vector best = splat(Key::closed);
        GAVOTTE_UNROLL
        for (std::size_t v = 0; v < vectors; ++v) {
            const std::size_t place = first + v * width;
            several[v] |= some[v] & (some[v] - 1);
            // A comparison gives -1 where it holds.
            const Vector degree = 2 + (some[v] == 0) + (several[v] == 0);
            best = smaller_if(open_from(state + bits.words, place), best,
                              keys_of<true>(bits, state, place, degree));
        }
        if (const Key key{least(best)}; key.is_urgent()) return key;
    }
    return {Key::closed};
}

inline Key least_key(const BitMatrix& bits, const Word* state, std::size_t hint) {
    if (!bits.plain) return least_key_wide<false>(bits, state);
    const Key urgent = find_urgent(bits, state, hint);
    return urgent.is_urgent() ? urgent : least_key_wide<true, true>(bits, state);
}

// Choosing the cell to guess in, as kernel.hpp describes.

/// The cell with the least key. The low seven bits of a key are left for the cell, so the first
/// wins a tie.
inline int cell_with_least(const Boxes* keys) {
    Boxes best = splat(0xffff);
    GAVOTTE_UNROLL
    for (int i = 0; i < 9; ++i) best = smaller(best, keys[i] | cells_at(i));
    return least(best) & 127;
}

inline int first_open_cell(const State& state) {
    Boxes is_solved[9];
    GAVOTTE_UNROLL
    for (int i = 0; i < 9; ++i)
        is_solved[i] = equal(state.places[i] & (state.places[i] - splat(1)), Boxes{});
    return cell_with_least(is_solved);
}

/// What the cells of each line's triads have around them.
struct Surroundings {
    Boxes in_rival_pairs[3], in_small_cells[3];  // digits
    Boxes big_cells[3];                          // minus their number, in the rest of the line
};

template <class Chutes>
[[gnu::always_inline]] inline Surroundings look_around(const Boxes* pairs, const Boxes* small,
                                                       const Boxes* is_big) {
    Boxes in_pairs[3];
    GAVOTTE_UNROLL
    for (int line = 0; line < 3; ++line) in_pairs[line] = in_triads<Chutes>(pairs, line);
    Surroundings around;
    GAVOTTE_UNROLL
    for (int line = 0; line < 3; ++line) {
        around.in_rival_pairs[line] = in_any(Chutes::template from_box<1>(in_pairs[line]),
                                             Chutes::template from_box<2>(in_pairs[line]),
                                             in_pairs[(line + 1) % 3] | in_pairs[(line + 2) % 3]);
        const Boxes in_small = in_triads<Chutes>(small, line);
        const Boxes in_next_small = Chutes::template from_box<1>(in_small);
        around.in_small_cells[line] = in_next_small | Chutes::template from_box<2>(in_small);
        const Boxes big = is_big[Chutes::place(line, 0)] + is_big[Chutes::place(line, 1)] +
                          is_big[Chutes::place(line, 2)];
        around.big_cells[line] =
            Chutes::template from_box<1>(big) + Chutes::template from_box<2>(big);
    }
    return around;
}

[[gnu::noinline]] inline int best_cell(const State& state) {
    const Boxes* const cells = state.places;
    Boxes sizes[9], pairs[9], small[9], is_big[9], big_in_box{};
    GAVOTTE_UNROLL
    for (int i = 0; i < 9; ++i) {
        sizes[i] = popcount(cells[i]);
        pairs[i] = cells[i] & equal(sizes[i], splat(2));
        small[i] = both_or(cells[i], equal(sizes[i], splat(3)), pairs[i]);
        is_big[i] = equal(smaller(sizes[i], splat(3)), splat(3));  // -1 for true
        big_in_box = big_in_box + is_big[i];
    }
    const Surroundings across = look_around<Bands>(pairs, small, is_big);
    const Surroundings down = look_around<Stacks>(pairs, small, is_big);
    Boxes keys[9];
    GAVOTTE_UNROLL
    for (int i = 0; i < 9; ++i) {
        const Boxes links = popcount(cells[i] & across.in_rival_pairs[i / 3]) +
                            popcount(cells[i] & down.in_rival_pairs[i % 3]) +
                            popcount(cells[i] & across.in_small_cells[i / 3]) +
                            popcount(cells[i] & down.in_small_cells[i % 3]);
        // A key has three bits for the size, and six that are lower for a higher score.
        const Boxes loss = splat(63) - links - links + big_in_box + across.big_cells[i / 3] +
                           down.big_cells[i % 3];
        keys[i] = (((sizes[i] - splat(2)) << 13) + (loss << 7)) | equal(sizes[i], splat(1));
    }
    return cell_with_least(keys);
}

// The rules that kernel.hpp describes, on the whole grid at once.

/// Leaves in the open cells only the digits that fit their triads. `singles` are the solved cells.
/// Returns the digits that fit somewhere in each box.
template <class Chutes>
[[gnu::always_inline]] inline Boxes fit_digits(Boxes* cells, const Boxes* singles) {
    Boxes may[3], placed[3], sure[3];
    GAVOTTE_UNROLL
    for (int line = 0; line < 3; ++line) {
        may[line] = in_triads<Chutes>(cells, line);
        placed[line] = in_triads<Chutes>(singles, line);
        const Boxes is_triple = equal(popcount(may[line]), splat(3));
        sure[line] = both_or(may[line], is_triple, placed[line]);
    }
    Boxes next[3], last[3];  // `may` in the two other boxes of the chute
    GAVOTTE_UNROLL
    for (int line = 0; line < 3; ++line) {
        may[line] = without(may[line], sure[(line + 1) % 3], sure[(line + 2) % 3]);
        next[line] = Chutes::template from_box<1>(may[line]);
        last[line] = Chutes::template from_box<2>(may[line]);
    }
    Boxes fits[3];
    GAVOTTE_UNROLL
    for (int line = 0; line < 3; ++line) {
        const int a = (line + 1) % 3, b = (line + 2) % 3;
        fits[line] = may[line] & both_or(next[a], last[b], last[a] & next[b]);
        GAVOTTE_UNROLL
        for (int k = 0; k < 3; ++k) {
            const int place = Chutes::place(line, k);
            cells[place] = both_or(cells[place], fits[line] & ~placed[line], singles[place]);
        }
    }
    return in_any(fits[0], fits[1], fits[2]);
}

/// Once digits fit, a hidden single of a line is one of its box too.
[[gnu::always_inline]] inline void place_hidden_singles(Boxes* cells) {
    const Boxes twice = sightings(cells).twice;
    GAVOTTE_UNROLL
    for (int i = 0; i < 9; ++i) {
        const Boxes hidden = cells[i] & ~twice;
        cells[i] = both_or(cells[i], equal(hidden, Boxes{}), hidden);
    }
}

/// The digits that the three lines through each box all have.
template <class Chutes>
[[gnu::always_inline]] inline Boxes in_every_line(const Boxes* cells) {
    Boxes digits = splat(all_digits);
    GAVOTTE_UNROLL
    for (int line = 0; line < 3; ++line) {
        const Boxes here = in_triads<Chutes>(cells, line);
        digits = digits & in_any(here, Chutes::template from_box<1>(here),
                                 Chutes::template from_box<2>(here));
    }
    return digits;
}

[[gnu::always_inline]] inline bool has_every_digit_in_every_house(const Boxes* cells) {
    const Boxes everywhere =
        in_every_line<Bands>(cells) & in_every_line<Stacks>(cells) & sightings(cells).once;
    return is_zero(splat(all_digits) & ~everywhere);
}

enum class Result { impossible, solved, stalled };

/// Runs passes until one solves no cell.
[[gnu::always_inline]] inline Result deduce(State& state) {
    Boxes cells[9];
    GAVOTTE_UNROLL
    for (int i = 0; i < 9; ++i) cells[i] = state.places[i];
    for (Boxes open_before = splat(10);;) {
        Boxes singles[9], open = splat(9);  // cells in each box
        GAVOTTE_UNROLL
        for (int i = 0; i < 9; ++i) {
            const Boxes is_single = equal(cells[i] & (cells[i] - splat(1)), Boxes{});
            singles[i] = cells[i] & is_single;
            open = open + is_single;  // which is -1 for true
        }
        const bool is_full = is_zero(open);
        if (is_full || is_zero(open - open_before)) {
            GAVOTTE_UNROLL
            for (int i = 0; i < 9; ++i) state.places[i] = cells[i];
            if (!is_full) return Result::stalled;
            return has_every_digit_in_every_house(cells) ? Result::solved : Result::impossible;
        }
        open_before = open;

        const Boxes fit_across = fit_digits<Bands>(cells, singles);
        const Boxes fit_down = fit_digits<Stacks>(cells, singles);
        Boxes least_cell = cells[0];
        GAVOTTE_UNROLL
        for (int i = 1; i < 9; ++i) least_cell = smaller(least_cell, cells[i]);
        const Boxes homeless = splat(all_digits) & ~(fit_across & fit_down);
        if (!is_zero(homeless | equal(least_cell, Boxes{}))) return Result::impossible;
        place_hidden_singles(cells);
    }
}

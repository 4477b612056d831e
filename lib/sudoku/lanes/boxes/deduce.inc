// The rules that kernel.hpp describes, on the whole grid at once.

inline Boxes if_zero(Boxes test, Boxes v) { return equal(test, Boxes{}) & v; }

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

enum class Result { impossible, solved, stalled };

/// Runs passes until one changes nothing.
[[gnu::always_inline]] inline Result deduce(State& state) {
    Boxes cells[9];
    GAVOTTE_UNROLL
    for (int i = 0; i < 9; ++i) cells[i] = state.places[i];
    while (true) {
        Boxes singles[9];
        GAVOTTE_UNROLL
        for (int i = 0; i < 9; ++i) singles[i] = if_zero(cells[i] & (cells[i] - splat(1)), cells[i]);
        const Boxes fit_across = fit_digits<Bands>(cells, singles);
        const Boxes fit_down = fit_digits<Stacks>(cells, singles);

        Boxes least_cell = cells[0];
        GAVOTTE_UNROLL
        for (int i = 1; i < 9; ++i) least_cell = smaller(least_cell, cells[i]);
        const Boxes homeless = splat(all_digits) & ~(fit_across & fit_down);
        if (!is_zero(homeless | equal(least_cell, Boxes{}))) return Result::impossible;

        // Once digits fit, a hidden single of a line is one of its box too.
        const Boxes twice = sightings(cells).twice;
        Boxes removed{};
        GAVOTTE_UNROLL
        for (int i = 0; i < 9; ++i) {
            const Boxes hidden = cells[i] & ~twice;
            cells[i] = both_or(cells[i], equal(hidden, Boxes{}), hidden);
            removed = only_or(state.places[i], cells[i], removed);
            state.places[i] = cells[i];
        }
        if (is_zero(removed)) return is_zero(twice) ? Result::solved : Result::stalled;
    }
}

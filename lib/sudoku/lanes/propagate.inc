// Deduction, in every lane at once, with no branches and no shuffles.
//
// A chute is three lines (rows, or columns) that cross three boxes, in nine triads of three cells:
//
//              box 0   box 1   box 2
//     line 0  [0 0 0] [1 1 1] [2 2 2]
//     line 1  [3 3 3] [4 4 4] [5 5 5]
//     line 2  [6 6 6] [7 7 7] [8 8 8]
//
// Each digit lies in three triads, one in each line and each box. So it fits a triad only if the
// two other lines and boxes can still take it. That one rule covers locked candidates too.

/// The triad `down` lines and `across` boxes from triad `t`, wrapping round.
constexpr int beside(int t, int down, int across) {
    return (t / 3 + down) % 3 * 3 + (t + across) % 3;
}

inline Lanes if_single(Lanes v) { return only_if(disjoint(v, v - 1), v); }

/// What the passes over the chutes have noticed in each lane.
struct Notes {
    Lanes possible;  // the digits that have a place in every chute
    Lanes removed;   // the digits that the last pass has removed from some cell
};

/// Each pass of a step does what the one before did, and one thing more. The costlier rules find
/// little until the cheap ones have run.
enum class Pass { plain, hidden_singles, triples, watched };

/// Narrows the chute whose first cell is `cells[0]`.
template <Pass Kind, int LineStep, int CellStep>
[[gnu::noinline]] void narrow_chute(Lanes* cells, Notes& notes) {
    const auto offset = [](int t, int k) { return t / 3 * LineStep + (t % 3 * 3 + k) * CellStep; };

    Lanes single[9][3], placed[9], may[9], sure[9];
    GAVOTTE_UNROLL
    for (int t = 0; t < 9; ++t) {
        GAVOTTE_UNROLL
        for (int k = 0; k < 3; ++k) single[t][k] = if_single(cells[offset(t, k)]);
        placed[t] = in_any(single[t][0], single[t][1], single[t][2]);
        may[t] = in_any(cells[offset(t, 0)], cells[offset(t, 1)], cells[offset(t, 2)]);
        sure[t] = placed[t];
        // Three cells with three digits between them hold exactly those digits.
        if (Kind >= Pass::triples)
            sure[t] = choose(equal(popcount(may[t]), splat(3)), may[t], placed[t]);
    }

    GAVOTTE_UNROLL
    for (int t = 0; t < 9; ++t) {
        may[t] = without(may[t], sure[beside(t, 0, 1)], sure[beside(t, 0, 2)]);
        may[t] = without(may[t], sure[beside(t, 1, 0)], sure[beside(t, 2, 0)]);
    }

    Lanes fits[9];
    GAVOTTE_UNROLL
    for (int t = 0; t < 9; ++t)
        fits[t] = may[t] & both_or(may[beside(t, 1, 1)], may[beside(t, 2, 2)],
                                   may[beside(t, 1, 2)] & may[beside(t, 2, 1)]);
    notes.possible &= in_any(fits[0], fits[1], fits[2]);

    Lanes removed = notes.removed;
    GAVOTTE_UNROLL
    for (int t = 0; t < 9; ++t) {
        const Lanes old[3] = {cells[offset(t, 0)], cells[offset(t, 1)], cells[offset(t, 2)]};
        const Lanes open = fits[t] & ~placed[t];
        const Lanes must = without(open, fits[beside(t, 0, 1)], fits[beside(t, 0, 2)]);
        const Lanes one_place = must & ~in_two(old[0], old[1], old[2]);
        GAVOTTE_UNROLL
        for (int k = 0; k < 3; ++k) {
            Lanes keep = open;
            if (Kind >= Pass::hidden_singles)
                keep = choose(disjoint(old[k], one_place), open, one_place);
            const Lanes now = both_or(old[k], keep, single[t][k]);
            if (Kind == Pass::watched) removed = differ_or(old[k], now, removed);
            cells[offset(t, k)] = now;
        }
    }
    if (Kind == Pass::watched) notes.removed = removed;
}

template <Pass Kind>
void narrow_bands(Lanes* cells, Notes& notes) {
    for (int first = 0; first < 81; first += 27) narrow_chute<Kind, 9, 1>(cells + first, notes);
}

template <Pass Kind>
void narrow_stacks(Lanes* cells, Notes& notes) {
    for (int first = 0; first < 9; first += 3) narrow_chute<Kind, 1, 9>(cells + first, notes);
}

inline Notes propagate(Lanes* cells) {
    Notes notes{splat(all_digits), Lanes{}};
    narrow_bands<Pass::plain>(cells, notes);
    narrow_stacks<Pass::hidden_singles>(cells, notes);
    narrow_bands<Pass::triples>(cells, notes);
    narrow_stacks<Pass::watched>(cells, notes);
    return notes;
}

// Choosing a cell in each lane, as kernel.hpp describes, and splitting the search there.

/// For each cell, the lanes in which it belongs to the set.
using CellSet = Plane[cell_count];

/// Keeps only the good cells, in each lane where that leaves any.
inline void prefer(CellSet& cells, const CellSet& good) {
    Plane has_good{};
    for (int cell = 0; cell < cell_count; ++cell)
        has_good = both_or(cells[cell], good[cell], has_good);
    for (int cell = 0; cell < cell_count; ++cell)
        cells[cell] = where_needs(cells[cell], has_good, good[cell]);
}

/// Scores the cells.
class Survey {
public:
    explicit Survey(const Frame& frame) : frame_(frame) {
        for (int cell = 0; cell < cell_count; ++cell) {
            const Number<4> size = count_nine(frame.options[cell]);
            is_open_[cell] = in_any(size[1], size[2], size[3]);
            is_small_[cell] = size[1] & ~size[2];
            is_pair_[cell] = is_small_[cell] & ~size[0];
        }
        for (int chute = 0; chute < 3; ++chute) {
            find_links<Bands>(chute, across);
            count_big_cells<Bands>(chute, across);
        }
        for (int chute = 0; chute < 3; ++chute) {
            find_links<Stacks>(chute, down);
            count_big_cells<Stacks>(chute, down);
        }
    }

    const CellSet& open_cells() const { return is_open_; }

    /// Of the cells with the fewest digits, those with the highest score. Cells of four digits or
    /// more count as alike.
    void find_best(CellSet& best) const {
        CellSet score_bits[6];
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const int cell = side * row + column;
                const Number<6> points = score(row, column);
                GAVOTTE_UNROLL
                for (int bit = 0; bit < 6; ++bit) score_bits[bit][cell] = points[bit];
                best[cell] = is_open_[cell];
            }
        }
        prefer(best, is_small_);
        prefer(best, is_pair_);
        for (int bit = 5; bit >= 0; --bit) prefer(best, score_bits[bit]);
    }

private:
    static constexpr int across = 0, down = 1;

    [[gnu::always_inline]] Number<6> score(int row, int column) const {
        const Number<5> big =
            add(add<4>(big_in_line_[across][row][column / 3], big_in_box_[row / 3][column / 3]),
                big_in_line_[down][column][row / 3]);
        // A link is worth two points, and so is the second bit of that number.
        Plane twos[9];
        GAVOTTE_UNROLL
        for (int i = 0; i < 8; ++i) twos[i] = links_[side * row + column][i];
        twos[8] = big[1];
        const Number<4> sum = count_nine(twos);
        const Number<4> fours =
            add(Number<3>{big[2], big[3], big[4]}, Number<3>{sum[1], sum[2], sum[3]});
        return {big[0], sum[0], fours[0], fours[1], fours[2], fours[3]};
    }

    template <class Chutes>
    [[gnu::noinline]] void find_links(int chute, int direction) {
        const int first = chute * Chutes::chute_step;
        Plane in_rival_pairs[9][side], in_small_cells[9][side];  // by triad and digit
        for (int digit = 0; digit < side; ++digit) {
            Plane in_pairs[9], in_small[9];
            GAVOTTE_UNROLL
            for (int t = 0; t < 9; ++t) {
                const int a = first + Chutes::cell(t, 0), b = first + Chutes::cell(t, 1),
                          c = first + Chutes::cell(t, 2);
                const Plane x = frame_.options[a][digit], y = frame_.options[b][digit],
                            z = frame_.options[c][digit];
                in_pairs[t] = both_or(x, is_pair_[a], both_or(y, is_pair_[b], z & is_pair_[c]));
                in_small[t] = both_or(x, is_small_[a], both_or(y, is_small_[b], z & is_small_[c]));
            }
            GAVOTTE_UNROLL
            for (int t = 0; t < 9; ++t) {
                in_small_cells[t][digit] = in_small[beside(t, 0, 1)] | in_small[beside(t, 0, 2)];
                in_rival_pairs[t][digit] =
                    in_any(in_pairs[beside(t, 0, 1)], in_pairs[beside(t, 0, 2)],
                           in_pairs[beside(t, 1, 0)] | in_pairs[beside(t, 2, 0)]);
            }
        }
        for (int t = 0; t < 9; ++t) {
            GAVOTTE_UNROLL
            for (int k = 0; k < 3; ++k) {
                const int cell = first + Chutes::cell(t, 0) + Chutes::cell(0, k);
                count_links(frame_.options[cell], in_rival_pairs[t], &links_[cell][4 * direction]);
                count_links(frame_.options[cell], in_small_cells[t],
                            &links_[cell][4 * direction + 2]);
            }
        }
    }

    /// Says whether some of a cell's digits are linked, and whether all are. For a cell of two
    /// digits, that counts them.
    [[gnu::always_inline]] static void count_links(const Plane* digits, const Plane* is_linked,
                                                   Plane* some_and_all) {
        Plane has_linked{}, has_unlinked{};
        GAVOTTE_UNROLL
        for (int digit = 0; digit < side; ++digit) {
            has_linked = both_or(digits[digit], is_linked[digit], has_linked);
            has_unlinked = only_or(digits[digit], is_linked[digit], has_unlinked);
        }
        some_and_all[0] = has_linked;
        some_and_all[1] = ~has_unlinked;
    }

    Plane is_big(int cell) const { return is_open_[cell] & ~is_pair_[cell]; }

    template <class Chutes>
    void count_big_cells(int chute, int direction) {
        const int first = chute * Chutes::chute_step;
        Number<2> big[9];
        for (int t = 0; t < 9; ++t)
            big[t] = add(is_big(first + Chutes::cell(t, 0)), is_big(first + Chutes::cell(t, 1)),
                         is_big(first + Chutes::cell(t, 2)));
        for (int t = 0; t < 9; ++t)
            big_in_line_[direction][3 * chute + t / 3][t % 3] =
                add(big[beside(t, 0, 1)], big[beside(t, 0, 2)]);
        for (int box = 0; box < 3 && direction == across; ++box)
            big_in_box_[chute][box] = add(add(big[box], big[box + 3]), big[box + 6]);
    }

    const Frame& frame_;
    CellSet is_open_, is_small_, is_pair_;  // with two digits or more, two or three, and two
    Plane links_[cell_count][8];            // a two-digit cell has one set for each link
    // How many cells have three digits or more. For a line, those outside each of its triads.
    Number<3> big_in_line_[2][side][3];
    Number<4> big_in_box_[3][3];
};

/// Guesses in every lane. `frame` keeps the lowest digit of the cell, and `rest` gets the others.
[[gnu::noinline]] inline void guess(Frame& __restrict frame, Frame& __restrict rest) {
    const Survey survey(frame);
    CellSet best;
    survey.find_best(best);
    Plane has_guessed{};
    for (int cell = 0; cell < cell_count; ++cell) {
        const Plane here = best[cell] & ~has_guessed;
        has_guessed |= here;
        // `seeking` has the lanes that have not yet met the lowest digit.
        Plane seeking = here, others[side];
        GAVOTTE_UNROLL
        for (int d = 0; d < side; ++d) {
            const Plane digit = frame.options[cell][d];
            rest.options[cell][d] = others[d] = digit & ~seeking;
            frame.options[cell][d] = where_needs(digit, here, seeking);
            seeking &= ~digit;
        }
        rest.is_open[cell] = sightings(others).twice;
        frame.is_open[cell] = survey.open_cells()[cell] & ~here;
    }
    rest.in_use = frame.in_use;
    std::memcpy(rest.puzzle, frame.puzzle, sizeof frame.puzzle);
}

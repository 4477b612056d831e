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

class Survey {
public:
    explicit Survey(const Frame& frame) : frame_(frame) {
        for (int cell = 0; cell < cell_count; ++cell) {
            const Number<4> size = count_nine(frame.options[cell]);
            is_open_[cell] = in_any(size[1], size[2], size[3]);
            is_small_[cell] = size[1] & ~size[2];
            is_pair_[cell] = is_small_[cell] & ~size[0];
        }
        for (int chute = 0; chute < 3; ++chute) look_along<Bands>(chute, 0);
        for (int chute = 0; chute < 3; ++chute) look_along<Stacks>(chute, 1);
    }

    const CellSet& open_cells() const { return is_open_; }

    void find_best(CellSet& best) const {
        CellSet scores[6];
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const int cell = side * row + column;
                const Number<5> big = add(add<4>(big_in_line_[0][row][column / 3], big_in_box_[row / 3][column / 3]), big_in_line_[1][column][row / 3]);
                Plane doubles[9];
                GAVOTTE_UNROLL
                for (int i = 0; i < 8; ++i) doubles[i] = links_[cell][i];
                doubles[8] = big[1];
                const Number<4> sum = count_nine(doubles);
                const Number<4> high = add(Number<3>{big[2], big[3], big[4]}, Number<3>{sum[1], sum[2], sum[3]});
                scores[0][cell] = big[0];
                scores[1][cell] = sum[0];
                GAVOTTE_UNROLL
                for (int i = 0; i < 4; ++i) scores[2 + i][cell] = high[i];
                best[cell] = is_open_[cell];
            }
        }
        prefer(best, is_small_);
        prefer(best, is_pair_);
        for (int bit = 5; bit >= 0; --bit) prefer(best, scores[bit]);
    }

private:
    template <class Chutes>
    [[gnu::noinline]] void look_along(int chute, int direction) {
        const int first = chute * Chutes::chute_step;
        Plane in_rival_pairs[9][side], in_small_cells[9][side];
        for (int d = 0; d < side; ++d) {
            Plane in_pairs[9];
            GAVOTTE_UNROLL
            for (int line = 0; line < 3; ++line) {
                Plane in_small[3];
                GAVOTTE_UNROLL
                for (int t = 3 * line; t < 3 * line + 3; ++t) {
                    const int a = first + Chutes::cell(t, 0), b = first + Chutes::cell(t, 1), c = first + Chutes::cell(t, 2);
                    const Plane x = frame_.options[a][d], y = frame_.options[b][d], z = frame_.options[c][d];
                    in_pairs[t] = both_or(x, is_pair_[a], both_or(y, is_pair_[b], z & is_pair_[c]));
                    in_small[t % 3] = both_or(x, is_small_[a], both_or(y, is_small_[b], z & is_small_[c]));
                }
                GAVOTTE_UNROLL
                for (int i = 0; i < 3; ++i) in_small_cells[3 * line + i][d] = in_small[(i + 1) % 3] | in_small[(i + 2) % 3];
            }
            GAVOTTE_UNROLL
            for (int t = 0; t < 9; ++t)
                in_rival_pairs[t][d] = in_any(in_pairs[beside(t, 0, 1)], in_pairs[beside(t, 0, 2)], in_pairs[beside(t, 1, 0)] | in_pairs[beside(t, 2, 0)]);
        }
        Number<2> big[9];
        for (int t = 0; t < 9; ++t) {
            Plane is_big[3];
            GAVOTTE_UNROLL
            for (int k = 0; k < 3; ++k) {
                const int cell = first + Chutes::cell(t, k);
                count_links(frame_.options[cell], in_rival_pairs[t], links_[cell] + 4 * direction);
                count_links(frame_.options[cell], in_small_cells[t], links_[cell] + 4 * direction + 2);
                is_big[k] = is_open_[cell] & ~is_pair_[cell];
            }
            big[t] = add(is_big[0], is_big[1], is_big[2]);
        }
        for (int t = 0; t < 9; ++t)
            big_in_line_[direction][3 * chute + t / 3][t % 3] = add(big[beside(t, 0, 1)], big[beside(t, 0, 2)]);
        for (int box = 0; box < 3 && direction == 0; ++box)
            big_in_box_[chute][box] = add(add(big[box], big[box + 3]), big[box + 6]);
    }

    /// Says whether some of a cell's digits are linked, and whether all are. For a cell of two
    /// digits, that counts them.
    [[gnu::always_inline]] static void count_links(const Plane* digits, const Plane* is_linked, Plane* some_and_all) {
        Plane has_linked{}, has_loose{};
        GAVOTTE_UNROLL
        for (int d = 0; d < side; ++d) {
            has_linked = both_or(digits[d], is_linked[d], has_linked);
            has_loose = only_or(digits[d], is_linked[d], has_loose);
        }
        some_and_all[0] = has_linked;
        some_and_all[1] = ~has_loose;
    }

    const Frame& frame_;
    CellSet is_open_, is_small_, is_pair_;  // with two digits or more, two or three, and two
    Plane links_[cell_count][8];            // each is worth two points
    // The cells of three digits or more. In a line, those outside each of its triads.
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
    std::memcpy(rest.puzzle, frame.puzzle, sizeof frame.puzzle);
}

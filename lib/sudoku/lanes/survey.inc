// Looking at a grid after deduction: is it dead, is it solved, and where is the best guess?

class Survey {
public:
    explicit Survey(const Lanes* cells) : cells_(cells) {
        for (int box = 0; box < 9; ++box) {
            const int corner = cell_in(18 + box, 0);
            Lanes sum{};
            GAVOTTE_UNROLL
            for (int k = 0; k < 9; ++k) {
                const int cell = corner + cell_in(18, k);
                counts_[cell] = popcount(cells[cell]);
                least_ = smaller(least_, counts_[cell]);
                sum += counts_[cell];
            }
            box_sums_[box] = sum;
            total_ += sum;
        }
    }

    LaneSet with_empty_cell() const { return lanes_where(is_zero(least_)); }

    /// Given that no cell is empty, the lanes with one digit in each.
    LaneSet filled() const { return lanes_where(equal(total_, splat(cell_count))); }

    LaneSet with_every_digit_in_every_house() const {
        Lanes everywhere = splat(all_digits);
        for (int n = 0; n < 9; ++n)
            everywhere &= in_all(digits_in<0>(cells_ + 9 * n), digits_in<9>(cells_ + n),
                                 digits_in<18>(cells_ + cell_in(18 + n, 0)));
        return lanes_where(equal(everywhere, splat(all_digits)));
    }

    /// A cell with the fewest candidates. Best are those that share their digits with other
    /// two-candidate cells, where either guess sets off a chain, and those in an open box.
    Lanes best_guess() const {
        Lanes pairs[cell_count], chained[house_count];
        GAVOTTE_UNROLL
        for (int cell = 0; cell < cell_count; ++cell)
            pairs[cell] = only_if(equal(counts_[cell], splat(2)), cells_[cell]);
        for (int n = 0; n < 9; ++n) {
            chained[n] = digits_twice_in<0>(pairs + 9 * n);
            chained[9 + n] = digits_twice_in<9>(pairs + n);
            chained[18 + n] = digits_twice_in<18>(pairs + cell_in(18 + n, 0));
        }

        // A key has a score in its upper nine bits, and the cell in its lower seven. The score of
        // a solved cell is negative, and wraps round to lose against all others.
        constexpr int worst = 0xc000;
        Lanes best = splat(0xffff);
        for (int box = 0; box < 9; ++box) {
            const int corner = cell_in(18 + box, 0);
            Lanes best_here = splat(worst);
            GAVOTTE_UNROLL
            for (int k = 0; k < 9; ++k) {
                const int cell = corner + cell_in(18, k);
                const Lanes chains = in_any(chained[box / 3 * 3 + k / 3],
                                            chained[9 + box % 3 * 3 + k % 3], chained[18 + box]);
                const Lanes score = (counts_[cell] << 3) - popcount(cells_[cell] & chains);
                best_here = smaller(best_here, (score << 9) + splat(cell_in(18, k) - (14 << 9)));
            }
            best = smaller(best, best_here + splat(corner + (81 << 7)) - (box_sums_[box] << 7));
        }
        return best & 127;
    }

private:
    /// Triad `t` of a house that is shaped like house `Like` and starts at `first`.
    template <int Like, class Function>
    static Lanes of_triad(const Lanes* first, int t) {
        return fused<Function>(first[cell_in(Like, 3 * t)], first[cell_in(Like, 3 * t + 1)],
                               first[cell_in(Like, 3 * t + 2)]);
    }

    template <int Like, class Within, class Across>
    [[gnu::always_inline]] static Lanes of_house(const Lanes* first) {
        return fused<Across>(of_triad<Like, Within>(first, 0), of_triad<Like, Within>(first, 1),
                             of_triad<Like, Within>(first, 2));
    }

    template <int Like>
    static Lanes digits_in(const Lanes* first) {
        return of_house<Like, InAny, InAny>(first);
    }

    template <int Like>
    static Lanes digits_twice_in(const Lanes* first) {
        return of_house<Like, InTwo, InAny>(first) | of_house<Like, InAny, InTwo>(first);
    }

    const Lanes* cells_;
    Lanes counts_[cell_count];
    Lanes box_sums_[9];
    Lanes least_ = splat(9);
    Lanes total_{};
};

// Looking at the grids after deduction: which are dead, which solved, and where to guess.

/// Adds up sets of digits.
struct Sightings {
    Lanes once{}, twice{};

    static Sightings of(Lanes a, Lanes b, Lanes c) { return {in_any(a, b, c), in_two(a, b, c)}; }

    static Lanes twice_in(const Sightings& a, const Sightings& b, const Sightings& c) {
        return in_any(a.twice, b.twice, c.twice) | in_two(a.once, b.once, c.once);
    }

    void add(const Sightings& other) {
        twice = both_or(once, other.once, twice | other.twice);
        once |= other.once;
    }
};

class Survey {
public:
    [[gnu::noinline]] explicit Survey(const Lanes* cells) : cells_(cells) {
        Lanes least = splat(9), total{};
        Sightings in_columns[9];
        for (int band = 0; band < 3; ++band) {
            Sightings in_rows[3];
            GAVOTTE_UNROLL
            for (int stack = 0; stack < 3; ++stack) {
                const int corner = 27 * band + 3 * stack;
                Lanes pairs[9], sum{};
                GAVOTTE_UNROLL
                for (int k = 0; k < 9; ++k) {
                    const Lanes cell = cells[corner + in_box(k)];
                    const Lanes count = popcount(cell);
                    counts_[corner + in_box(k)] = count;
                    least = smaller(least, count);
                    sum += count;
                    pairs[k] = only_if(equal(count, splat(2)), cell);
                }
                Sightings across[3];
                GAVOTTE_UNROLL
                for (std::size_t i = 0; i < 3; ++i) {
                    across[i] = Sightings::of(pairs[3 * i], pairs[3 * i + 1], pairs[3 * i + 2]);
                    in_rows[i].add(across[i]);
                    in_columns[3 * stack + i].add(
                        Sightings::of(pairs[i], pairs[i + 3], pairs[i + 6]));
                }
                box_chains_[3 * band + stack] =
                    Sightings::twice_in(across[0], across[1], across[2]);
                box_sums_[3 * band + stack] = sum;
                total += sum;
            }
            for (int i = 0; i < 3; ++i) row_chains_[3 * band + i] = in_rows[i].twice;
        }
        for (int column = 0; column < 9; ++column)
            column_chains_[column] = in_columns[column].twice;
        with_empty_cell_ = lanes_where(is_zero(least));
        filled_ = lanes_where(equal(total, splat(cell_count)));
    }

    LaneSet with_empty_cell() const { return with_empty_cell_; }

    /// Given that no cell is empty, the lanes with one digit in each.
    LaneSet filled() const { return filled_; }

    LaneSet with_every_digit_in_every_house() const {
        Lanes everywhere = splat(all_digits);
        for (std::ptrdiff_t n = 0; n < 9; ++n)
            everywhere &= in_all(digits_in<1, 3>(cells_ + 9 * n), digits_in<9, 27>(cells_ + n),
                                 digits_in<1, 9>(cells_ + n / 3 * 27 + n % 3 * 3));
        return lanes_where(equal(everywhere, splat(all_digits)));
    }

    /// A cell with the fewest candidates. Best are those whose digits are chained, since either
    /// guess then forces other cells, and those in a box with many candidates.
    [[gnu::noinline]] Lanes best_guess() const {
        // A key has a score in its upper nine bits, and the cell in its lower seven. The score of
        // a solved cell is negative, and wraps round to lose against all others.
        constexpr int solved_box = 0xd000;
        Lanes best = splat(0xffff);
        for (int band = 0; band < 3; ++band) {
            GAVOTTE_UNROLL
            for (int stack = 0; stack < 3; ++stack) {
                const int box = 3 * band + stack;
                const int corner = 27 * band + 3 * stack;
                Lanes best_here = splat(solved_box);
                GAVOTTE_UNROLL
                for (int k = 0; k < 9; ++k) {
                    const Lanes loose = without(cells_[corner + in_box(k)],
                                                row_chains_[3 * band + k / 3] | box_chains_[box],
                                                column_chains_[3 * stack + k % 3]);
                    const Lanes score = (counts_[corner + in_box(k)] << 2) + popcount(loose);
                    best_here = smaller(best_here, (score << 10) + splat(in_box(k) - (8 << 10)));
                }
                best = smaller(best, best_here + splat(corner + (81 << 7)) - (box_sums_[box] << 7));
            }
        }
        return best & 127;
    }

private:
    /// How far cell `k` of a box is from its first.
    static constexpr int in_box(int k) { return k / 3 * 9 + k % 3; }

    template <int CellStep, int TriadStep>
    static Lanes digits_in(const Lanes* house) {
        Lanes triads[3];
        for (std::ptrdiff_t t = 0; t < 3; ++t) {
            const Lanes* first = house + t * TriadStep;
            triads[t] = in_any(first[0], first[CellStep], first[2 * CellStep]);
        }
        return in_any(triads[0], triads[1], triads[2]);
    }

    const Lanes* cells_;
    LaneSet with_empty_cell_, filled_;
    Lanes counts_[cell_count];
    Lanes box_sums_[9];
    // A digit is chained in a house if two of its two-candidate cells hold it.
    Lanes row_chains_[9], column_chains_[9], box_chains_[9];
};

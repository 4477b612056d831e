// Search states outside the lanes, and the way in and out for grids.

/// A state has a row for each cell, and one that names its puzzle.
constexpr int owner_row = cell_count;
constexpr int row_count = cell_count + 1;

using Eight = Digits __attribute__((vector_size(16)));
using EightBytes = std::uint8_t __attribute__((vector_size(8)));

/// Turns eight rows of eight numbers into eight columns: three perfect shuffles do it.
[[gnu::always_inline]] inline void transpose(Eight (&block)[8]) {
    GAVOTTE_UNROLL
    for (int round = 0; round < 3; ++round) {
        Eight next[8];
        GAVOTTE_UNROLL
        for (std::size_t i = 0; i < 4; ++i) {
            const Eight a = block[i], b = block[i + 4];
            next[2 * i] = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
            next[2 * i + 1] = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
        }
        GAVOTTE_UNROLL
        for (int i = 0; i < 8; ++i) block[i] = next[i];
    }
}

/// Blocks of eight cells that cover a grid; the last two overlap.
constexpr std::array block_starts{0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 73};

/// A stack of states that lie side by side as they do in the lanes, so that one shuffle for each
/// row moves any number of them.
class Pile {
public:
    int size() const { return size_; }
    void shrink_to(int size) { size_ = size; }

    Digits* row(int r) { return rows_.data() + static_cast<std::ptrdiff_t>(r) * stride_; }

    /// Copies the states in `lanes` to the top, lowest lane first.
    void push(const Lanes* rows, LaneSet lanes) {
        make_room();
        Digits sources[width]{};
        int count = 0;
        while (lanes != 0) sources[count++] = pop_lane(lanes);
        // Half a vector is usually enough, and crosses fewer cache lines.
        if (count <= width / 2)
            store_on_top<width / 2>(rows, Shuffle(load(sources)));
        else
            store_on_top<width>(rows, Shuffle(load(sources)));
        size_ += count;
    }

    /// Where `sources` is below `width`, the lane gets the state at `base` plus that.
    void copy_to(Lanes* rows, int base, Lanes sources) {
        const Condition wanted = disjoint(sources, splat(width));
        const Shuffle spread(sources & (width - 1));
        const Digits* from = row(0) + base;
        const int stride = stride_;
        GAVOTTE_UNROLL
        for (int r = 0; r < row_count; ++r, from += stride)
            rows[r] = choose(wanted, spread(load(from)), rows[r]);
    }

    /// Pushes up to `width` puzzles, numbered from `first_owner`.
    void push_puzzles(std::span<const Grid> puzzles, int first_owner) {
        make_room();
        const int count = static_cast<int>(puzzles.size());
        for (int i = 0; i < count; i += 8) {
            const std::uint8_t* grids[8];
            for (int k = 0; k < 8; ++k)
                grids[k] = puzzles[std::min(i + k, count - 1)].cells().data();
            write_eight(grids, size_ + i);
        }
        Digits* top = row(0) + size_;
        const int stride = stride_;
        for (int cell = 0; cell < cell_count; ++cell, top += stride) {
            const Lanes digit = load(top);
            const Lanes bit = power_of_two(digit);
            const Lanes given = (bit >> 1 & 0x000f) | (bit << 3 & 0x0f00) | (bit << 5 & 0x4000);
            store(top, choose(is_zero(digit), splat(all_digits), given));
        }
        for (int i = 0; i < count; ++i) row(owner_row)[size_++] = first_owner + i;
    }

    /// Empties a pile of solved states into the findings of their puzzles.
    void hand_over(std::span<Finding> findings) {
        for (int i = 0; i < size_; i += width)
            for (int cell = 0; cell < cell_count; ++cell)
                store(row(cell) + i, popcount((load(row(cell) + i) - 1) & all_digits) + 1);
        for (int i = 0; i < size_; i += 8) {
            Grid spare;
            std::uint8_t* grids[8];
            for (int k = 0; k < 8; ++k)
                grids[k] = (i + k < size_ ? findings[row(owner_row)[i + k]].example : spare)
                               .cells()
                               .data();
            read_eight(i, grids);
        }
        size_ = 0;
    }

private:
    template <int Columns>
    void store_on_top(const Lanes* rows, const Shuffle& squeeze) {
        Digits* to = row(0) + size_;
        const int stride = stride_;
        GAVOTTE_UNROLL
        for (int r = 0; r < row_count; ++r, to += stride) {
            const Lanes squeezed = squeeze(rows[r]);
            std::memcpy(to, &squeezed, Columns * sizeof(Digits));
        }
    }

    void write_eight(const std::uint8_t* const (&grids)[8], int column) {
        Digits* const to = row(0) + column;
        const std::ptrdiff_t stride = stride_;
        for (const int start : block_starts) {
            Eight block[8];
            GAVOTTE_UNROLL
            for (int k = 0; k < 8; ++k) {
                EightBytes bytes;
                std::memcpy(&bytes, grids[k] + start, sizeof bytes);
                block[k] = Eight(__builtin_shufflevector(bytes, EightBytes{}, 0, 8, 1, 9, 2, 10, 3,
                                                         11, 4, 12, 5, 13, 6, 14, 7, 15));
            }
            transpose(block);
            GAVOTTE_UNROLL
            for (int k = 0; k < 8; ++k)
                std::memcpy(to + (start + k) * stride, &block[k], sizeof(Eight));
        }
    }

    void read_eight(int column, std::uint8_t* const (&grids)[8]) {
        const Digits* const from = row(0) + column;
        const std::ptrdiff_t stride = stride_;
        for (const int start : block_starts) {
            Eight block[8];
            GAVOTTE_UNROLL
            for (int k = 0; k < 8; ++k)
                std::memcpy(&block[k], from + (start + k) * stride, sizeof(Eight));
            transpose(block);
            GAVOTTE_UNROLL
            for (int k = 0; k < 8; ++k) {
                const EightBytes bytes = __builtin_convertvector(block[k], EightBytes);
                std::memcpy(grids[k] + start, &bytes, sizeof bytes);
            }
        }
    }

    /// Makes sure that a whole vector can be stored at the top of each row.
    void make_room() {
        if (size_ + width <= stride_) return;
        // An odd number of cache lines in a row spreads the rows over all of the cache.
        const int stride = 2 * stride_ + 32;
        std::vector<Digits> rows(static_cast<std::size_t>(row_count) * stride);
        for (std::ptrdiff_t r = 0; r < row_count && size_ > 0; ++r)
            std::copy_n(rows_.data() + r * stride_, size_, rows.data() + r * stride);
        rows_ = std::move(rows);
        stride_ = stride;
    }

    std::vector<Digits> rows_;
    int stride_ = 0;
    int size_ = 0;
};

// The state of one search is nine vectors, one for each place in a box. A vector has a 16-bit lane
// for each box, and seven spare lanes that stay zero:
//
//     box 0   box 1   box 2   -
//     box 3   box 4   box 5   -
//     box 6   box 7   box 8   -
//       -       -       -     -
//
// So the cells of a triad or of a box meet with no shuffle, and one shuffle brings the next box.
// Besides the operators, the type `Boxes` has:
//
//     splat(n), equal(a, b), smaller(a, b)
//     popcount(v)                 of a set of digits
//     from_right<N>(v)            each box gets the value of the one N further along its band,
//     from_below<N>(v)            or down its stack, wrapping round
//     is_zero(v)                  in all nine boxes
//     least(v)                    of all sixteen lanes

/// The digits of a cell, a bit for each:  .9..8765 ....4321
/// The gaps let one byte shuffle count eight of the nine, where there is no popcount instruction.
constexpr std::uint16_t all_digits = 0x4f0f;
constexpr std::array<std::uint16_t, 1 + side> digits_of_given{
    all_digits, 0x1, 0x2, 0x4, 0x8, 0x100, 0x200, 0x400, 0x800, 0x4000};

/// A value for each cell, with the lanes of all nine vectors in a row.
using Slots = std::array<std::uint16_t, 9 * 16>;

constexpr int slot_of(unsigned row, unsigned column) {
    return (48 * (row % 3) + 4 * (row / 3)) + (16 * (column % 3) + column / 3);
}

constexpr Slots cell_in_slot = [] {
    Slots cells{};
    cells.fill(0xffff);
    for (int cell = 0; cell < cell_count; ++cell) cells[slot_of(cell / side, cell % side)] = cell;
    return cells;
}();

inline Boxes cells_at(int place) {
    Boxes cells;
    std::memcpy(&cells, &cell_in_slot[16 * place], sizeof cells);
    return cells;
}

struct State {
    void set(int row, int column, std::uint16_t value) {
        std::memcpy(reinterpret_cast<char*>(places) + 2 * slot_of(row, column), &value, 2);
    }
    std::uint16_t get(int row, int column) const {
        std::uint16_t value = 0;
        std::memcpy(&value, reinterpret_cast<const char*>(places) + 2 * slot_of(row, column), 2);
        return value;
    }

    void read(const Grid& puzzle) {
        const std::uint8_t* const givens = puzzle.cells().data();
        GAVOTTE_UNROLL
        for (Boxes& place : places) place = Boxes{};
        for (int row = 0; row < side; ++row) {
            GAVOTTE_UNROLL
            for (int column = 0; column < side; ++column)
                set(row, column, digits_of_given[givens[side * row + column]]);
        }
    }

    void write(Grid& solution) const {
        State numbers;
        GAVOTTE_UNROLL
        for (int i = 0; i < 9; ++i)
            numbers.places[i] = popcount((places[i] - splat(1)) & splat(all_digits)) + splat(1);
        std::uint8_t* const cells = solution.cells().data();
        for (int row = 0; row < side; ++row) {
            GAVOTTE_UNROLL
            for (int column = 0; column < side; ++column)
                cells[side * row + column] = numbers.get(row, column);
        }
    }

    Boxes places[9];
};

/// The two ways to cut the grid into chutes.
struct Bands {
    static constexpr int place(int line, int k) { return 3 * line + k; }
    template <int N>
    static Boxes from_box(Boxes v) {
        return from_right<N>(v);
    }
};
struct Stacks {
    static constexpr int place(int line, int k) { return line + 3 * k; }
    template <int N>
    static Boxes from_box(Boxes v) {
        return from_below<N>(v);
    }
};

/// The digits in each triad of a line.
template <class Chutes>
Boxes in_triads(const Boxes* places, int line) {
    return in_any(places[Chutes::place(line, 0)], places[Chutes::place(line, 1)],
                  places[Chutes::place(line, 2)]);
}

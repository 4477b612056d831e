// The minlex form is built a row at a time. Every arrangement that gives the smallest rows so far
// is kept, and tries each row that may come next. The order of a stack's columns is left open for
// as long as it makes no difference, so that the arrangements stay few.
#include <gavotte/sudoku_tools.hpp>
#include <support/refuse.hpp>

#include <bit>

namespace gavotte::sudoku {
namespace {

using Triple = std::array<std::uint8_t, 3>;
constexpr std::array<Triple, 6> orders_of_three{
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

struct Arrangement {
    bool is_transposed = false;
    std::uint16_t used_rows = 0;
    Triple stacks{};
    /// For each of those stacks, a bit for each order that its columns may still have.
    Triple orders{0x3f, 0x3f, 0x3f};
    /// Digits are renamed as they appear, so a name depends on the order of the stack where that
    /// was, the digit's home. There are four bits for each order, and all are 0 until then.
    std::array<std::uint32_t, 10> names{};
    std::array<std::uint8_t, 10> homes{};
    std::uint8_t named = 0;

    /// The rest of an unfinished band, or else all the unused rows.
    unsigned next_rows() const {
        for (const unsigned band : {0007U, 0070U, 0700U})
            if ((used_rows & band) != 0 && (~used_rows & band) != 0) return ~used_rows & band;
        return ~used_rows & 0777U;
    }

    /// The smallest name for a digit in the stack at this place, whose order is fixed. Only the
    /// orders that give that name are kept.
    int rename(int digit, int place) {
        if (digit == 0) return 0;
        if (names[digit] == 0) {
            names[digit] = ++named << 4 * std::countr_zero(orders[place]);
            homes[digit] = place;
            return named;
        }
        unsigned smallest = 16, kept = 0;
        for (unsigned left = orders[homes[digit]]; left != 0; left &= left - 1) {
            const unsigned name = names[digit] >> 4 * std::countr_zero(left) & 15;
            if (name < smallest) kept = 0;
            smallest = std::min(smallest, name);
            if (name == smallest) kept |= left & -left;
        }
        orders[homes[digit]] = kept;
        return static_cast<int>(smallest);
    }

    /// Takes in another that differs only in the order at this place, and returns whether it does.
    bool absorb(const Arrangement& other, int place) {
        for (const int i : {1, 2})
            if (orders[(place + i) % 3] != other.orders[(place + i) % 3]) return false;
        orders[place] |= other.orders[place];
        for (int digit = 1; digit <= 9; ++digit) names[digit] |= other.names[digit];
        return true;
    }
};

class MinlexSearch {
public:
    explicit MinlexSearch(const Grid& puzzle) {
        for (int cell = 0; cell < 81; ++cell)
            rows_[0][cell / 9][cell % 9] = rows_[1][cell % 9][cell / 9] = puzzle.cells()[cell];
        for (const bool is_transposed : {false, true})
            for (const Triple& stacks : orders_of_three)
                best_.push_back({.is_transposed = is_transposed, .stacks = stacks});
    }

    Grid run() {
        Grid form;
        std::vector<Arrangement> before;
        for (int row = 0; row < 9; ++row) {
            before.swap(best_);
            smallest_.fill(above_all);
            for (const Arrangement& arrangement : before) try_next_rows(arrangement);
            for (int column = 0; column < 9; ++column)
                form(row, column) = smallest_[column / 3] >> 4 * (2 - column % 3) & 15;
        }
        return form;
    }

private:
    using Row = std::array<std::uint8_t, 9>;
    static constexpr int above_all = 0x1000;

    void try_next_rows(Arrangement arrangement) {
        const std::uint16_t used = arrangement.used_rows;
        for (unsigned left = arrangement.next_rows(); left != 0; left &= left - 1) {
            const int row = std::countr_zero(left);
            arrangement.used_rows = used | 1 << row;
            try_orders(arrangement, rows_[arrangement.is_transposed][row], 0);
        }
    }

    /// Tries the orders of the columns in the stack at this place, and then in the later ones.
    void try_orders(const Arrangement& so_far, const Row& row, int place) {
        if (place == 3) return best_.push_back(so_far);
        std::vector<Arrangement>& ties = ties_[place];
        ties.clear();
        for (unsigned left = so_far.orders[place]; left != 0; left &= left - 1) {
            Arrangement next = so_far;
            next.orders[place] = left & -left;
            int names = 0;
            for (const int column : orders_of_three[std::countr_zero(left)])
                names = names << 4 | next.rename(row[3 * so_far.stacks[place] + column], place);
            if (names > smallest_[place]) continue;
            if (names < smallest_[place]) {
                smallest_[place] = names;
                std::fill(smallest_.begin() + place + 1, smallest_.end(), above_all);
                best_.clear();
                ties.clear();
            }
            if (std::ranges::none_of(ties,
                                     [&](Arrangement& tie) { return tie.absorb(next, place); }))
                ties.push_back(next);
        }
        for (const Arrangement& tie : ties) try_orders(tie, row, place + 1);
    }

    std::array<std::array<Row, 9>, 2> rows_{};  // as given, and transposed
    /// The smallest next row so far, with a hexadecimal digit for each cell of a stack.
    std::array<int, 3> smallest_{};
    std::vector<Arrangement> best_;                 // that give that row
    std::array<std::vector<Arrangement>, 3> ties_;  // that give its stacks up to each place
};

}  // namespace

Grid canonical(const Grid& puzzle) {
    if (puzzle.side() != 9 || puzzle.has_pencil_marks())
        refuse("only a 9x9 puzzle without pencil marks has a canonical form");
    if (const auto clash = find_clash(puzzle)) refuse(*clash);
    return MinlexSearch(puzzle).run();
}

}  // namespace gavotte::sudoku

#include "oracle.hpp"

namespace test {
namespace {

/// The digits in each row, column and box, a bit for each.
class Used {
public:
    /// Returns false if two digits of the grid clash.
    bool add(const Grid& grid) {
        for (int cell = 0; cell < 81; ++cell) {
            const int digit = grid.cells()[cell];
            if (digit == 0) continue;
            if (!allows(cell, digit)) return false;
            flip(cell, digit);
        }
        return true;
    }

    bool allows(int cell, int digit) const {
        return ((rows_[cell / 9] | columns_[cell % 9] | boxes_[box(cell)]) >> digit & 1) == 0;
    }

    void flip(int cell, int digit) {
        rows_[cell / 9] ^= 1 << digit;
        columns_[cell % 9] ^= 1 << digit;
        boxes_[box(cell)] ^= 1 << digit;
    }

private:
    static int box(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

    std::array<int, 9> rows_{}, columns_{}, boxes_{};
};

struct Backtracker {
    Grid grid;
    std::size_t limit;
    Used used{};
    std::vector<Grid> found{};

    void fill_from(int cell) {
        while (cell < 81 && grid.cells()[cell] != 0) ++cell;
        if (cell == 81) return found.push_back(grid);
        for (int digit = 1; digit <= 9 && found.size() < limit; ++digit) {
            if (!used.allows(cell, digit)) continue;
            grid.cells()[cell] = digit;
            used.flip(cell, digit);
            fill_from(cell + 1);
            used.flip(cell, digit);
        }
        grid.cells()[cell] = 0;
    }
};

}  // namespace

std::vector<Grid> backtrack(const Grid& puzzle, std::size_t limit) {
    Backtracker search{puzzle, limit};
    if (search.used.add(puzzle)) search.fill_from(0);
    return search.found;
}

bool solves(const Grid& grid, const Grid& puzzle) {
    for (int cell = 0; cell < 81; ++cell) {
        const int digit = grid.cells()[cell], given = puzzle.cells()[cell];
        if (digit < 1 || digit > 9 || (given != 0 && given != digit)) return false;
    }
    return Used().add(grid);
}

}  // namespace test

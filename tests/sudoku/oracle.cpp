#include "oracle.hpp"

#include <algorithm>
#include <cstdlib>

namespace test {
namespace {

using gavotte::sudoku::Rules;

bool must_differ(int a, int b, int side, const Rules& rules) {
    const int r1 = a / side, c1 = a % side, r2 = b / side, c2 = b % side;
    const int down = std::abs(r1 - r2), across = std::abs(c1 - c2);
    const int height = rules.box_height != 0 ? rules.box_height
                       : side == 9           ? 3
                                             : 2,
              width = side / height;
    const auto window = [&](int line) {
        return line % (height + 1) == 0 ? -1 : line / (height + 1);
    };
    if (a == b) return false;
    if (down == 0 || across == 0) return true;
    if (rules.regions.empty() ? r1 / height == r2 / height && c1 / width == c2 / width
                              : rules.regions[a] == rules.regions[b])
        return true;
    if (rules.diagonal && ((r1 == c1 && r2 == c2) || (r1 + c1 == side - 1 && r2 + c2 == side - 1)))
        return true;
    if (rules.windoku && window(r1) >= 0 && window(c1) >= 0 && window(r1) == window(r2) &&
        window(c1) == window(c2))
        return true;
    return (rules.anti_knight && down * across == 2) || (rules.anti_king && down * across == 1);
}

class Backtracker {
public:
    Backtracker(const Grid& puzzle, const Rules& rules)
        : puzzle_(puzzle), grid_(puzzle.side()), cells_(grid_.cells()), rivals_(cells_.size()) {
        std::ranges::copy(puzzle.cells(), cells_.begin());
        for (int a = 0; a < std::ssize(cells_); ++a)
            for (int b = 0; b < std::ssize(cells_); ++b)
                if (must_differ(a, b, grid_.side(), rules)) rivals_[a].push_back(b);
    }

    bool is_consistent() const {
        for (int cell = 0; cell < std::ssize(cells_); ++cell)
            if (cells_[cell] != 0 && !fits(cell, cells_[cell])) return false;
        return true;
    }

    void fill(int cell, std::size_t limit) {
        if (cell == std::ssize(cells_)) return found.push_back(grid_);
        if (cells_[cell] != 0) return fill(cell + 1, limit);
        for (int digit = 1; digit <= grid_.side() && found.size() < limit; ++digit) {
            if (!fits(cell, digit)) continue;
            cells_[cell] = digit;
            fill(cell + 1, limit);
            cells_[cell] = 0;
        }
    }

    std::vector<Grid> found;

private:
    bool fits(int cell, int digit) const {
        for (const int rival : rivals_[cell])
            if (cells_[rival] == digit) return false;
        return !puzzle_.has_pencil_marks() ||
               !puzzle_.is_struck_out(cell / grid_.side(), cell % grid_.side(), digit);
    }

    const Grid& puzzle_;
    Grid grid_;
    std::span<std::uint8_t> cells_;
    std::vector<std::vector<int>> rivals_;
};

}  // namespace

std::vector<Grid> backtrack(const Grid& puzzle, std::size_t limit, const Rules& rules) {
    Backtracker backtracker(puzzle, rules);
    if (limit > 0 && backtracker.is_consistent()) backtracker.fill(0, limit);
    return backtracker.found;
}

bool solves(const Grid& grid, const Grid& puzzle) {
    for (std::size_t cell = 0; cell < grid.cells().size(); ++cell) {
        const int digit = grid.cells()[cell], given = puzzle.cells()[cell];
        if (digit == 0 || (given != 0 && given != digit)) return false;
    }
    return Backtracker(grid, {}).is_consistent();
}

}  // namespace test

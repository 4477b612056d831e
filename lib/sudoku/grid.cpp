#include <support/concat.hpp>

#include <algorithm>
#include <stdexcept>

#include "houses.hpp"

namespace gavotte::sudoku {
namespace {

std::string cell_name(int cell) { return concat('r', cell / side + 1, 'c', cell % side + 1); }

std::string house_name(int house) {
    constexpr std::array kinds{"row ", "column ", "box "};
    return concat(kinds[house / side], house % side + 1);
}

}  // namespace

Grid::Grid(std::string_view cells) {
    if (cells.size() != cell_count)
        throw std::invalid_argument(concat("a grid has 81 cells, not ", cells.size()));
    for (int cell = 0; cell < cell_count; ++cell) {
        const char mark = cells[cell] == '.' ? '0' : cells[cell];
        if (mark < '0' || mark > '9')
            throw std::invalid_argument(
                concat(cell_name(cell), " is '", mark, "', not a digit or '.'"));
        cells_[cell] = mark - '0';
    }
}

std::string Grid::to_string() const {
    std::string text;
    for (const int digit : cells()) text += digit == 0 ? '.' : static_cast<char>('0' + digit);
    return text;
}

void check_digits(const Grid& grid) {
    std::uint8_t most = 0;
    for (const std::uint8_t digit : grid.cells()) most = std::max(most, digit);
    if (most <= side) return;
    const auto cell = std::ranges::find(grid.cells(), most) - grid.cells().begin();
    throw std::invalid_argument(concat(cell_name(static_cast<int>(cell)), " holds ", most,
                                       ", not a digit from 1 to 9 or 0 for a blank"));
}

std::optional<std::string> find_clash(const Grid& puzzle) {
    check_digits(puzzle);
    for (int house = 0; house < house_count; ++house) {
        std::array<std::optional<int>, side + 1> place_of{};
        for (int k = 0; k < side; ++k) {
            const int cell = cell_in(house, k);
            const int digit = puzzle.cells()[cell];
            if (const std::optional<int> other = place_of[digit]; other && digit != 0)
                return concat("two ", digit, "s in ", house_name(house), " (", cell_name(*other),
                              ", ", cell_name(cell), ")");
            place_of[digit] = cell;
        }
    }
    return std::nullopt;
}

}  // namespace gavotte::sudoku

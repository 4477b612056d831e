#include <sudoku/geometry.hpp>
#include <support/refuse.hpp>

namespace gavotte::sudoku {
namespace {

void check_regions(const std::vector<std::uint8_t>& regions, int side) {
    if (std::ssize(regions) != std::ptrdiff_t{side} * side)
        refuse("the regions have ", counted(regions.size(), "cell"), ", but the grid has ",
               side * side);
    for (int region = 0; region < side; ++region)
        if (const auto size = std::ranges::count(regions, region); size != side)
            refuse("region ", region + 1, " has ", counted(size, "cell"), ", but needs ", side);
}

}  // namespace

Board::Board(int board_side, const Rules& rules)
    : side(Grid(board_side).side()), digits(side), grids{{0, 0, ""}}, boxes(area(), gap) {
    if (rules.samurai) {
        if (side != samurai_side)
            refuse("a samurai needs a side of ", samurai_side, ", not ", side);
        if (!rules.regions.empty() || box_height(9, rules) != 3)
            refuse("a samurai has boxes of 3x3, and no regions");
        digits = 9;
        grids = {{0, 0, " of the top left grid"},
                 {0, 12, " of the top right grid"},
                 {6, 6, " of the middle grid"},
                 {12, 0, " of the bottom left grid"},
                 {12, 12, " of the bottom right grid"}};
    }
    for (const Square& grid : grids)
        for (const int cell : block(grid.top, grid.left, digits, digits)) boxes[cell] = 0;
    for (int cell = 0; cell < area(); ++cell)
        if (boxes[cell] != gap) cells.push_back(cell);

    if (!rules.regions.empty()) {
        check_regions(rules.regions, side);
        boxes.assign(rules.regions.begin(), rules.regions.end());
        return;
    }
    const int height = box_height(digits, rules);
    if (height < 1 || digits % height != 0)
        refuse("boxes of ", counted(height, "row"), " do not fit a grid of ", digits);
    const int width = digits / height;
    has_boxes = std::min(height, width) > 1;
    for (int top = 0, number = 0; top < side; top += height) {
        for (int left = 0; left < side; left += width) {
            if (!has(top, left)) continue;
            for (const int cell : block(top, left, height, width)) boxes[cell] = number;
            ++number;
        }
    }
}

const Board& samurai_board() {
    static const Board board(samurai_side, {.samurai = true});
    return board;
}

std::vector<int> Board::block(int top, int left, int height, int width) const {
    std::vector<int> found;
    for (int row = top; row < top + height; ++row)
        for (int column = left; column < left + width; ++column)
            found.push_back(row * side + column);
    return found;
}

std::vector<int> Board::diagonal(const Square& grid, bool rises) const {
    std::vector<int> found;
    for (int i = 0; i < digits; ++i)
        found.push_back((grid.top + i) * side + grid.left + (rises ? digits - 1 - i : i));
    return found;
}

std::vector<std::pair<int, int>> Board::edges() const {
    std::vector<std::pair<int, int>> found;
    for (const int cell : cells) {
        if (has(cell / side, cell % side + 1)) found.emplace_back(cell, cell + 1);
        if (has(cell / side + 1, cell % side)) found.emplace_back(cell, cell + side);
    }
    return found;
}

}  // namespace gavotte::sudoku

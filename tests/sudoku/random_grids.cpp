#include "random_grids.hpp"

#include "oracle.hpp"

namespace test {

Grid RandomGrids::full() {
    // Boxes on the diagonal share no row or column, so any digits there are consistent.
    Grid seed;
    for (const int corner : {0, 3}) {
        const std::vector<int> digits = permutation(9);
        for (int k = 0; k < 9; ++k) seed(corner + k / 3, corner + k % 3) = digits[k] + 1;
    }
    return disguised(backtrack(seed, 1).at(0));
}

Grid RandomGrids::with_givens(int givens) {
    Grid grid = full();
    const std::vector<int> cells = permutation(81);
    for (int i = givens; i < 81; ++i) grid.cells()[cells[i]] = 0;
    return grid;
}

Grid RandomGrids::unique() {
    Grid grid = full();
    const std::vector<int> cells = permutation(81);
    for (int i = 0; i < 60; ++i) {
        Grid fewer = grid;
        fewer.cells()[cells[i]] = 0;
        if (backtrack(fewer, 2).size() == 1) grid = fewer;
    }
    return grid;
}

Grid RandomGrids::impossible() {
    const Grid puzzle = unique();
    const Grid solution = backtrack(puzzle, 1).at(0);
    while (true) {
        Grid grid = puzzle;
        const int cell = below(81), digit = 1 + below(9);
        if (grid.cells()[cell] != 0 || digit == solution.cells()[cell]) continue;
        grid.cells()[cell] = digit;
        if (!gavotte::sudoku::find_clash(grid)) return grid;
    }
}

Grid RandomGrids::clashing() {
    Grid grid = with_givens(below(82));
    constexpr std::array<int, 3> in_row_column_or_box{4, 36, 10};
    const int other = in_row_column_or_box.at(below(3));
    grid.cells()[0] = grid.cells()[other] = 1;
    return disguised(grid);
}

std::vector<Grid> RandomGrids::mixed(std::size_t size) {
    std::vector<Grid> grids;
    while (grids.size() < size) {
        switch (grids.size() % 6) {
            case 0: grids.push_back(unique()); break;
            case 1: grids.push_back(with_givens(28 + below(10))); break;
            case 2: grids.push_back(impossible()); break;
            case 3: grids.push_back(with_givens(below(14))); break;
            case 4: grids.push_back(clashing()); break;
            default: grids.push_back(with_givens(38 + below(44)));
        }
    }
    return grids;
}

Grid RandomGrids::disguised(const Grid& puzzle) {
    const std::vector<int> rows = line_order(), columns = line_order(), digits = permutation(9);
    Grid grid;
    for (int row = 0; row < 9; ++row)
        for (int column = 0; column < 9; ++column)
            if (const int digit = puzzle(rows[row], columns[column]); digit != 0)
                grid(row, column) = digits[digit - 1] + 1;
    return grid;
}

// std::shuffle differs between standard libraries.
std::vector<int> RandomGrids::permutation(int size) {
    std::vector<int> order;
    for (int i = 0; i < size; ++i) order.insert(order.begin() + below(i + 1), i);
    return order;
}

std::vector<int> RandomGrids::line_order() {
    std::vector<int> order;
    for (const int band : permutation(3))
        for (const int line : permutation(3)) order.push_back(3 * band + line);
    return order;
}

}  // namespace test

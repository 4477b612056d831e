// Sudoku as exact cover. The option "digit d in this cell" covers four items:
//
//     p37   the cell in row 3, column 7, has a digit      81 items
//     r35   row 3 has a 5                                 81 items
//     c75   column 7 has a 5                              81 items
//     b35   box 3 has a 5                                 81 items
#include "encoding.hpp"

#include <support/concat.hpp>

#include "houses.hpp"

namespace gavotte::sudoku {
namespace {

Item cell_item(int cell) { return {static_cast<std::uint32_t>(cell)}; }

Item house_item(int house, int digit) {
    return {static_cast<std::uint32_t>(cell_count + house * side + digit - 1)};
}

/// The problem with an option for each `allowed(cell, digit)`.
template <class Allowed>
Problem make_problem(const Allowed& allowed) {
    Problem problem;
    for (const char kind : {'p', 'r', 'c', 'b'})
        for (int i = 0; i < cell_count; ++i)
            problem.add_item(concat(kind, i / side + 1, i % side + 1));
    for (int cell = 0; cell < cell_count; ++cell) {
        const auto [row, column, box] = houses_of(cell);
        for (int digit = 1; digit <= side; ++digit)
            if (allowed(cell, digit))
                problem.add_option({cell_item(cell), house_item(row, digit),
                                    house_item(column, digit), house_item(box, digit)});
    }
    return problem;
}

}  // namespace

Search search_encoding(const Grid& puzzle, gavotte::Settings settings) {
    static const Problem every_option = make_problem([](int, int) { return true; });
    for (std::uint32_t cell = 0; cell < cell_count; ++cell)
        if (const int digit = puzzle.cells()[cell]; digit != 0)
            settings.assumptions.taken.push_back({cell * side + digit - 1});
    return solutions(every_option, settings);
}

Grid decode(const Solution& solution) {
    Grid grid;
    for (const Option option : solution)
        grid.cells()[option.index / side] = option.index % side + 1;
    return grid;
}

Problem encode(const Grid& puzzle) {
    check_digits(puzzle);
    const HouseDigits givens(puzzle);
    return make_problem([&](int cell, int digit) {
        const int given = puzzle.cells()[cell];
        return given != 0 ? digit == given : givens.allow(cell, digit);
    });
}

}  // namespace gavotte::sudoku

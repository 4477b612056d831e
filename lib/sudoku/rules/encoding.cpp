// Sudoku as exact cover. In the classic grid, the option "digit d in this cell" covers four items:
//
//     p37   the cell in row 3, column 7, has a digit      81 items
//     r35   row 3 has a 5                                 81 items
//     c75   column 7 has a 5                              81 items
//     b35   box 3 has a 5                                 81 items
//
// Each further house adds a primary item for each digit. A smaller group, such as two cells a
// knight's move apart, need not hold every digit, so its items are secondary.
#include "encoding.hpp"

#include <support/concat.hpp>
#include <support/per_thread.hpp>

#include <cmath>
#include <stdexcept>

namespace gavotte::sudoku {
namespace {

/// The problem with an option for each of the digits `allowed(cell)`.
template <class Allowed>
Problem make_problem(const Geometry& geometry, const Allowed& allowed) {
    const int side = geometry.side, cells = geometry.cell_count();
    const auto name = [side](char letter, int first, int second) {
        return concat(letter, first, side > 9 ? "," : "", second);
    };
    Problem problem;
    for (int cell = 0; cell < cells; ++cell)
        problem.add_item(name('p', cell / side + 1, cell % side + 1));
    for (std::size_t i = 0; i < geometry.groups.size(); ++i) {
        for (int digit = 1; digit <= side; ++digit) {
            const std::string item =
                name(geometry.groups[i].letter, geometry.groups[i].number, digit);
            i < geometry.house_count ? problem.add_item(item) : problem.add_secondary_item(item);
        }
    }

    std::vector<Item> items;
    for (int cell = 0; cell < cells; ++cell) {
        const DigitSet digits = allowed(cell);
        for (int digit = 1; digit <= side; ++digit) {
            if ((digits & only(digit)) == 0) continue;
            items.assign(1, {static_cast<std::uint32_t>(cell)});
            for (const int group : geometry.groups_of[cell])
                items.push_back({static_cast<std::uint32_t>(cells + group * side + digit - 1)});
            problem.add_option(items);
        }
    }
    return problem;
}

}  // namespace

Encoding::Encoding(const Geometry& geometry)
    : side_(geometry.side), problem_(make_problem(geometry, [](int) { return ~DigitSet{}; })) {}

std::shared_ptr<const Encoding> Encoding::of(int side, const Rules& rules) {
    struct Cache {
        std::shared_ptr<const Geometry> geometry;
        std::shared_ptr<const Encoding> encoding;
    };
    auto& [last_geometry, last] = per_thread<Cache>();
    if (const auto geometry = Geometry::of(side, rules); geometry != last_geometry) {
        last = std::make_shared<const Encoding>(*geometry);
        last_geometry = geometry;
    }
    return last;
}

Subproblem Encoding::assumptions(const Grid& puzzle) const {
    Subproblem assumed;
    for (int cell = 0; cell < side_ * side_; ++cell) {
        const auto option = [&](int digit) {
            return Option{static_cast<std::uint32_t>(cell * side_ + digit - 1)};
        };
        if (const int given = puzzle.cells()[cell]; given != 0)
            assumed.taken.push_back(option(given));
        for (int digit = 1; digit <= side_ && puzzle.has_pencil_marks(); ++digit)
            if (puzzle.is_struck_out(cell / side_, cell % side_, digit))
                assumed.banned.push_back(option(digit));
    }
    return assumed;
}

Grid Encoding::decode(const Solution& solution) const {
    Grid grid(side_);
    for (const Option option : solution)
        grid.cells()[option.index / side_] = option.index % side_ + 1;
    return grid;
}

Problem encode(const Grid& puzzle, const Rules& rules) {
    check_digits(puzzle);
    const auto geometry = Geometry::of(puzzle.side(), rules);
    return make_problem(*geometry, [&](int cell) {
        const int given = puzzle.cells()[cell];
        return geometry->candidates(puzzle, cell) & (given != 0 ? only(given) : ~DigitSet{});
    });
}

// An option's first item is its cell, and its second is its row's digit.
Grid decode(const Problem& problem, const Solution& solution) {
    Grid grid(static_cast<int>(std::sqrt(solution.options.size())));
    for (const Option option : solution) {
        const std::vector<Entry> entries = problem.entries(option);
        if (entries.size() < 2 || entries[0].item.index >= grid.cells().size())
            throw std::invalid_argument("this is not the solution of an encoded Sudoku");
        grid.cells()[entries[0].item.index] = entries[1].item.index % grid.side() + 1;
    }
    return grid;
}

}  // namespace gavotte::sudoku

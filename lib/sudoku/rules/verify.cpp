// What can be said of a grid with no search.
#include <sudoku/geometry.hpp>
#include <support/concat.hpp>

#include <algorithm>
#include <bit>

namespace gavotte::sudoku {

std::optional<std::string> find_clash(const Grid& puzzle, const Geometry& geometry,
                                      std::string_view symbols) {
    check_digits(puzzle);
    const std::span<const std::uint8_t> digits = puzzle.cells();
    for (const Group& group : geometry.groups) {
        DigitSet seen = 0;
        for (const int cell : group.cells) {
            if (std::exchange(seen, seen | only(digits[cell])) != seen || digits[cell] == 0)
                continue;
            const int first = *std::ranges::find(group.cells, digits[cell],
                                                 [&](int other) { return digits[other]; });
            return concat("two ", spelled(digits[cell], symbols), "s in ", group.name, " (",
                          cell_name(first, geometry.side), ", ", cell_name(cell, geometry.side),
                          ")");
        }
    }
    return std::nullopt;
}

std::string find_dead_end(const Grid& puzzle, const Geometry& geometry, std::string_view symbols) {
    std::vector<DigitSet> digits;
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
        const int given = puzzle.cells()[cell];
        digits.push_back(given != 0 ? only(given) : geometry.candidates(puzzle, cell));
        if (digits.back() == 0) return cell_name(cell, geometry.side) + " has no candidate left";
    }
    for (const Group& house : geometry.houses()) {
        DigitSet placed = 0;
        for (const int cell : house.cells) placed |= digits[cell];
        if (const int digit = std::countr_one(placed) + 1; digit <= geometry.side)
            return concat(house.name, " has no place left for ", spelled(digit, symbols));
    }
    return "";
}

Verification verify(const Grid& puzzle, const Grid& solution, const Geometry& geometry,
                    std::string_view symbols) {
    check_digits(puzzle);
    check_digits(solution);
    const int side = puzzle.side();
    if (solution.side() != side)
        return {concat("the grid has a side of ", solution.side(), ", not ", side)};
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
        const int digit = solution.cells()[cell], given = puzzle.cells()[cell];
        if (digit == 0) return {cell_name(cell, side) + " is blank"};
        const auto but = [&](const std::string& cause) {
            return Verification{
                concat(cell_name(cell, side), " is ", spelled(digit, symbols), ", but ", cause)};
        };
        if (given != 0 && given != digit) return but("the puzzle gives " + spelled(given, symbols));
        if (puzzle.is_struck_out(cell / side, cell % side, digit))
            return but("that is not among its candidates");
    }
    return {find_clash(solution, geometry, symbols).value_or("")};
}

std::optional<std::string> find_clash(const Grid& puzzle, const Rules& rules) {
    return find_clash(puzzle, *Geometry::of(puzzle.side(), rules), usual_symbols(puzzle.side()));
}

Verification verify(const Grid& puzzle, const Grid& solution, const Rules& rules) {
    return verify(puzzle, solution, *Geometry::of(puzzle.side(), rules),
                  usual_symbols(puzzle.side()));
}

}  // namespace gavotte::sudoku

// What can be said of a grid with no search.
#include <sudoku/geometry.hpp>
#include <support/concat.hpp>

#include <algorithm>
#include <set>

namespace gavotte::sudoku {

namespace {

std::optional<std::string> find_repeat(const Grid& puzzle, const Geometry& geometry,
                                       std::string_view symbols) {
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

/// "the cage 15 at r1c1 is broken by 7 in r1c1 and 9 in r1c2"
std::string breach(std::string_view name, std::span<const int> cells, const Grid& grid,
                   std::string_view symbols) {
    constexpr std::size_t most_told = 9;
    std::vector<std::string> digits;
    for (const int cell : std::set(cells.begin(), cells.end()))
        if (const int digit = grid.cells()[cell]; digit != 0)
            digits.push_back(concat(spelled(digit, symbols), " in ", cell_name(cell, grid.side())));
    return concat(name, " is broken by ",
                  digits.size() > most_told ? concat("its ", digits.size(), " digits")
                                            : listed(digits, " and "));
}

/// One constraint, or all those of one clue.
struct Suspect {
    /// Whether they, by themselves, plainly cannot hold with these candidates.
    bool rules_out(std::vector<Mask> candidates) const {
        const auto survives = [&](const auto& narrower) { return narrower(candidates.data()); };
        for (std::vector<Mask> before; before != candidates;) {
            before = candidates;
            if (!std::ranges::all_of(narrowers, survives) || std::ranges::count(candidates, 0) > 0)
                return true;
        }
        return false;
    }

    std::string_view name;
    std::vector<int> cells{};
    std::vector<std::function<bool(Mask*)>> narrowers{};
};

/// The single constraints come first, since they name the fewest cells.
std::vector<Suspect> suspects_in(const Geometry& geometry) {
    std::vector<Suspect> suspects;
    std::map<std::string_view, Suspect> clues;
    geometry.for_each_clue([&](const auto& constraint) {
        for (Suspect* const suspect : {&suspects.emplace_back(), &clues[constraint.name]}) {
            suspect->name = constraint.name;
            suspect->cells.insert(suspect->cells.end(), constraint.cells.begin(),
                                  constraint.cells.end());
            suspect->narrowers.emplace_back(
                [&constraint](Mask* candidates) { return narrow(constraint, candidates); });
        }
    });
    for (auto& [name, clue] : clues)
        if (clue.narrowers.size() > 1) suspects.push_back(std::move(clue));
    return suspects;
}

}  // namespace

std::optional<std::string> find_clash(const Grid& puzzle, const Geometry& geometry,
                                      std::string_view symbols) {
    check_digits(puzzle, geometry);
    if (std::optional<std::string> repeat = find_repeat(puzzle, geometry, symbols)) return repeat;
    const std::vector<Suspect> suspects = suspects_in(geometry);
    if (suspects.empty()) return std::nullopt;
    const std::vector<Mask> free(geometry.area(), static_cast<Mask>(up_to(geometry.digits)));
    std::vector<Mask> given = free;
    for (const int cell : geometry.cells)
        if (puzzle.cells()[cell] != 0) given[cell] = static_cast<Mask>(only(puzzle.cells()[cell]));
    for (const Suspect& suspect : suspects)
        if (suspect.rules_out(given) && !suspect.rules_out(free))
            return breach(suspect.name, suspect.cells, puzzle, symbols);
    return std::nullopt;
}

std::string find_dead_end(const Grid& puzzle, const Geometry& geometry, std::string_view symbols) {
    std::vector<DigitSet> digits(geometry.area(), 1);
    for (const int cell : geometry.cells) {
        const int given = puzzle.cells()[cell];
        digits[cell] = given != 0 ? only(given) : geometry.candidates(puzzle, cell);
        if (digits[cell] == 0) return cell_name(cell, geometry.side) + " has no candidate left";
    }
    for (const Group& house : geometry.houses()) {
        DigitSet placed = 0;
        for (const int cell : house.cells) placed |= digits[cell];
        if (const int digit = lowest_digit(~placed); digit <= geometry.digits)
            return concat(house.name, " has no place left for ", spelled(digit, symbols));
    }
    for (const Suspect& suspect : suspects_in(geometry))
        if (suspect.rules_out({digits.begin(), digits.end()}))
            return concat(suspect.name, " cannot be met");
    return "";
}

Verification verify(const Grid& puzzle, const Grid& solution, const Geometry& geometry,
                    std::string_view symbols) {
    check_digits(puzzle, geometry);
    check_digits(solution);
    const int side = puzzle.side();
    if (solution.side() != side)
        return {concat("the grid has a side of ", solution.side(), ", not ", side)};
    check_digits(solution, geometry);
    for (const int cell : geometry.cells) {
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
    std::string fault = find_repeat(solution, geometry, symbols).value_or("");
    geometry.for_each_clue([&](const auto& constraint) {
        if (fault.empty() && !holds(constraint, solution.cells()))
            fault = breach(constraint.name, constraint.cells, solution, symbols);
    });
    return {fault};
}

std::optional<std::string> find_clash(const Grid& puzzle, const Rules& rules) {
    return find_clash(puzzle, *Geometry::of(puzzle.side(), rules), usual_symbols(puzzle.side()));
}

Verification verify(const Grid& puzzle, const Grid& solution, const Rules& rules) {
    return verify(puzzle, solution, *Geometry::of(puzzle.side(), rules),
                  usual_symbols(puzzle.side()));
}

}  // namespace gavotte::sudoku

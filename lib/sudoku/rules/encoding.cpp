// Sudoku as exact cover. In the classic grid, the *placement* of a digit in a cell covers four
// items:
//
//     p37   the cell in row 3, column 7, has a digit      81 items
//     r35   row 3 has a 5                                 81 items
//     c75   column 7 has a 5                              81 items
//     b35   box 3 has a 5                                 81 items
//
// Each further house adds a primary item for each digit. A smaller group, such as two cells a
// knight's move apart, need not hold every digit, so its items are secondary.
//
// The other constraints are described below. Their own options follow from the placements, so the
// problem has just as many solutions as the puzzle.
#include <sudoku/encoding.hpp>
#include <support/per_thread.hpp>
#include <support/refuse.hpp>
#include <support/text.hpp>

#include "implied.hpp"

namespace gavotte::sudoku {
namespace {

/// The states are the totals so far, of those that can still end right.
Automaton as_automaton(const Sum& sum, int digits) {
    std::vector<int> weights;
    for (const auto [size, weight] : sum.runs) weights.insert(weights.end(), size, weight);
    std::vector<int> least(weights.size() + 1), most(weights.size() + 1);  // from each place on
    for (std::size_t place = weights.size(); place-- > 0;) {
        least[place] = least[place + 1] + std::min(weights[place], weights[place] * digits);
        most[place] = most[place + 1] + std::max(weights[place], weights[place] * digits);
    }
    const auto step = [&](std::int64_t total, int place, int digit) -> std::optional<std::int64_t> {
        total += std::int64_t{weights[place]} * digit;
        if (total + least[place + 1] > sum.total || total + most[place + 1] < sum.total)
            return std::nullopt;
        return total;
    };
    try {
        Automaton automaton =
            unroll(weights.size(), digits, step, [](std::int64_t) { return true; });
        automaton.name = sum.name;
        automaton.cells = sum.cells;
        return automaton;
    } catch (const std::invalid_argument& error) {
        refuse<std::length_error>(sum.name, " is too big to encode: ", error.what());
    }
}

/// Adds the items of each constraint, and gathers the options, since the placements must come
/// first.
class Encoder {
public:
    Encoder(Encoding& encoding, const Geometry& geometry)
        : encoding_(encoding),
          geometry_(geometry),
          placements_(std::size_t{1} * geometry.area() * geometry.digits),
          exclusions_(placements_.size()) {
        for (int cell = 0; cell < geometry.area(); ++cell) encoding_.scopes.push_back({cell});
        for (const int cell : geometry.cells) {
            const Item item = add(numbered('p', cell / geometry.side + 1, cell % geometry.side + 1),
                                  {Is::cell, "", cell});
            for (int digit = 1; digit <= geometry.digits; ++digit)
                placement(cell, digit).push_back(item);
        }
    }

    // A cage's digits are primary, and it has an item of its own. An option for each of its sets
    // covers that, and the digits that are *not* in the set. So placements must cover the others.
    void add(const Group& group, bool is_house) {
        encoding_.scopes.push_back(group.cells);
        std::vector<Item> digits;
        for (int digit = 1; digit <= geometry_.digits; ++digit) {
            const ItemRole role{is_house     ? Is::house_digit
                                : group.sets ? Is::cage_digit
                                             : Is::group_digit,
                                group.name, -1, digit, group.letter};
            digits.push_back(
                add(numbered(group.letter, group.number, digit), role, is_house || group.sets));
            for (const int cell : group.cells) placement(cell, digit).push_back(digits.back());
        }
        if (!group.sets) return;
        const Item own = add(concat("set-", group.letter, group.number),
                             {Is::cage, group.name, -1, 0, group.letter});
        for (const Mask digit_set : *group.sets) {
            std::vector<Item>& items = add_option({Does::set, -1, digit_set}, {own});
            for (int digit = 1; digit <= geometry_.digits; ++digit)
                if ((digit_set & only(digit)) == 0) items.push_back(digits[digit - 1]);
        }
    }

    // Each digit of the first cell shares a secondary item with the digits that it rules out of the
    // second.
    void add(const Relation& relation) {
        const auto [first, second] = relation.cells;
        encoding_.scopes.push_back({first, second});
        ++relations_;
        for (int digit = 1; digit <= geometry_.digits; ++digit) {
            DigitSet barred = up_to(geometry_.digits) & ~DigitSet{relation.partners[0][digit - 1]};
            if (barred == 0) continue;
            const Item item = add(numbered('x', relations_, digit),
                                  {Is::pair, relation.name, first, digit}, false);
            placement(first, digit).push_back(item);
            for (; barred != 0; barred &= barred - 1)
                placement(second, lowest_digit(barred)).push_back(item);
        }
    }

    void add(const Sum& sum) {
        if (!sum.cells.empty()) return add(as_automaton(sum, geometry_.digits));
        encoding_.scopes.emplace_back();
        if (sum.total != 0) add(concat("a", ++automata_), {Is::departure, sum.name});
    }

    // A *move* covers the departure from one state, the arrival at the next, and its digit at its
    // place on the line. A *bypass* covers both items of a state that is not on the path.
    void add(const Automaton& automaton) {
        encoding_.scopes.push_back(automaton.cells);
        const std::string name = concat('a', ++automata_);
        const std::uint32_t start = automaton.start;
        std::vector<Item> arrivals(start + 1), departures(start + 1);
        for (std::uint32_t state = start + 1; state-- > 0;) {
            const int number = static_cast<int>(start - state);
            if (state != start)
                arrivals[state] =
                    add(concat(name, "-to", number), {Is::arrival, automaton.name, -1, number});
            if (state != 0)
                departures[state] =
                    add(concat(name, "-from", number), {Is::departure, automaton.name, -1, number});
            if (state != start && state != 0)
                add_option({Does::bypass}, {arrivals[state], departures[state]});
        }
        std::vector<Item> digit_items;
        for (int place = 1; const int cell : automaton.cells) {
            for (int digit = 1; digit <= geometry_.digits; ++digit) {
                const Item item = add(concat(name, '-', place, ',', digit),
                                      {Is::move_digit, automaton.name, cell, digit});
                exclusion_of(cell, digit).push_back(digit_items.emplace_back(item));
            }
            ++place;
        }
        for (const auto [from, to, digits, place] : automaton.moves)
            for (int digit = 1; digit <= geometry_.digits; ++digit)
                if ((digits & only(digit)) != 0)
                    add_option({Does::move, automaton.cells[place], only(digit)},
                               {departures[from], arrivals[to], digit_items[index(place, digit)]});
    }

    void finish(const Grid& puzzle) {
        for (const int cell : geometry_.cells) {
            const int given = puzzle.cells()[cell];
            DigitSet digits =
                geometry_.candidates(puzzle, cell) & (given != 0 ? only(given) : ~DigitSet{});
            for (; digits != 0; digits &= digits - 1)
                emit({Does::placement, cell, digits & -digits},
                     placement(cell, lowest_digit(digits)));
        }
        for (const int cell : geometry_.cells)
            for (int digit = 1; digit <= geometry_.digits; ++digit)
                if (const std::vector<Item>& items = exclusions_[index(cell, digit)];
                    !items.empty())
                    emit({Does::exclusion, cell, only(digit)}, items);
        for (const auto& [role, items] : others_) emit(role, items);
    }

private:
    using Is = ItemRole::Kind;
    using Does = OptionRole::Kind;

    std::string numbered(char letter, int first, int second) const {
        return concat(letter, first, geometry_.side > 9 ? "," : "", second);
    }

    std::size_t index(int cell, int digit) const { return cell * geometry_.digits + digit - 1; }
    std::vector<Item>& placement(int cell, int digit) { return placements_[index(cell, digit)]; }

    /// The option "this digit is not in this cell", which covers the digit's items where no move
    /// does. It shares one more item with the placement, so just one of the two is chosen.
    std::vector<Item>& exclusion_of(int cell, int digit) {
        std::vector<Item>& items = exclusions_[index(cell, digit)];
        if (!items.empty()) return items;
        items.push_back(add(concat(cell_name(cell, geometry_.side), '=', digit),
                            {Is::choice, "", cell, digit}));
        placement(cell, digit).push_back(items[0]);
        return items;
    }

    Item add(const std::string& name, ItemRole role, bool is_primary = true) {
        role.scope = role.constraint.empty() ? role.cell : encoding_.scopes.size() - 1;
        encoding_.items.push_back(std::move(role));
        return is_primary ? encoding_.problem.add_item(name)
                          : encoding_.problem.add_secondary_item(name);
    }

    std::vector<Item>& add_option(OptionRole role, std::vector<Item> items) {
        constexpr std::size_t most = 2'000'000;
        if (others_.size() == most)
            refuse<std::length_error>("the clues pass the limit of ", most, " options");
        return others_.emplace_back(role, std::move(items)).second;
    }

    void emit(OptionRole role, std::span<const Item> items) {
        encoding_.options.push_back(role);
        encoding_.problem.add_option(items);
    }

    Encoding& encoding_;
    const Geometry& geometry_;
    std::vector<std::vector<Item>> placements_, exclusions_;  // by cell and digit
    std::vector<std::pair<OptionRole, std::vector<Item>>> others_;
    int relations_ = 0, automata_ = 0;
};

/// The numbers in a name such as "p37" or "r10,16".
std::optional<std::pair<int, int>> numbers_in(std::string_view name, char letter) {
    if (name.size() < 3 || name[0] != letter) return std::nullopt;
    const std::size_t comma = name.find(',');
    const bool has_comma = comma != std::string_view::npos;
    const auto first = to_number<std::uint8_t>(name.substr(1, has_comma ? comma - 1 : 1));
    const auto second = to_number<std::uint8_t>(name.substr(has_comma ? comma + 1 : 2));
    if (first.value_or(0) == 0 || second.value_or(0) == 0) return std::nullopt;
    return std::pair(*first, *second);
}

}  // namespace

Encoding::Encoding(const Geometry& geometry, const Grid& puzzle) : side(geometry.side) {
    Encoder encoder(*this, geometry);
    for (std::size_t i = 0; i < geometry.groups.size(); ++i)
        encoder.add(geometry.groups[i], i < geometry.house_count);
    for (const Group& cage : leftover_cages(geometry)) encoder.add(cage, false);
    for (const Relation& relation : geometry.relations) encoder.add(relation);
    for (const Sum& sum : geometry.sums) encoder.add(shortened(sum, geometry));
    for (const Automaton& automaton : geometry.automata) encoder.add(automaton);
    encoder.finish(puzzle);
}

std::shared_ptr<const Encoding> Encoding::of(int side, const Rules& rules) {
    return made_from<Encoding>(Geometry::of(side, rules));
}

Subproblem Encoding::assumptions(const Grid& puzzle) const {
    Subproblem assumed;
    for (const Option option : problem.options()) {
        const auto [kind, cell, digits] = options[option.index];
        if (kind != OptionRole::Kind::placement) break;
        if (only(puzzle.cells()[cell]) == digits) assumed.taken.push_back(option);
        if (puzzle.has_pencil_marks() &&
            puzzle.is_struck_out(cell / side, cell % side, lowest_digit(digits)))
            assumed.banned.push_back(option);
    }
    return assumed;
}

Grid Encoding::decode(const Solution& solution) const {
    Grid grid(side);
    for (const Option option : solution)
        if (const OptionRole& role = options[option.index];
            role.kind == OptionRole::Kind::placement)
            grid.cells()[role.cell] = lowest_digit(role.digits);
    return grid;
}

Problem encode(const Grid& puzzle, const Rules& rules) {
    const auto geometry = Geometry::of(puzzle.side(), rules);
    check_digits(puzzle, *geometry);
    return Encoding(*geometry, puzzle).problem;
}

// Only the names are left to go by. A placement starts with its cell, and then its row's digit.
Grid decode(const Problem& problem, const Solution& solution) {
    std::vector<std::array<int, 3>> placements;
    int side = 0;
    for (const Option option : solution) {
        const std::vector<Entry> entries = problem.entries(option);
        if (entries.size() < 2) continue;
        const auto cell = numbers_in(problem.name(entries[0].item), 'p');
        const auto row_digit = numbers_in(problem.name(entries[1].item), 'r');
        if (!cell || !row_digit) continue;
        placements.push_back({cell->first - 1, cell->second - 1, row_digit->second});
        side = std::max({side, cell->first, cell->second});
    }
    if (placements.empty()) refuse("this is not the solution of an encoded Sudoku");
    Grid grid(side);
    for (const auto [row, column, digit] : placements) grid(row, column) = digit;
    return grid;
}

}  // namespace gavotte::sudoku

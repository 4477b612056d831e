#include "clue_builder.hpp"

#include <support/refuse.hpp>
#include <support/text.hpp>

#include <set>

namespace gavotte::sudoku {
namespace {

/// "the cage 15 at r1c1", "the rule strict-xv"
std::string name_of(const Clue& clue) {
    constexpr std::size_t most_shown = 4;
    if (clue.cells().empty()) return "the rule " + clue.rule();
    std::string name = "the " + clue.rule();
    for (const int number :
         std::span(clue.numbers())
             .first(clue.numbers().size() > most_shown ? 1 : clue.numbers().size()))
        name += concat(' ', number);
    return concat(name, " at ", cell_name(clue.cells()[0]));
}

}  // namespace

void ClueBuilder::add_clues(const Rules& rules, Geometry& geometry) {
    constexpr std::size_t most_constraints = 50'000, most_states = 1'000'000;
    if (!rules.clues.empty() && geometry.digits > most_digits)
        refuse("clues need a grid of up to ", most_digits, " digits, not ", geometry.digits);
    if (rules.clues.size() > most_clues)
        refuse("the puzzle passes the limit of ", most_clues, " clues");
    std::size_t states = 0, counted = 0;
    for (const Clue& clue : rules.clues) {
        try {
            ClueBuilder builder(clue, rules, geometry);
            if (flag_of(clue) == nullptr) clue.data_->add(builder);
        } catch (const std::invalid_argument& error) {
            refuse(name_of(clue), " does not fit: ", error.what());
        }
        while (counted < geometry.automata.size())
            states += geometry.automata[counted++].unmerged_states;
        const auto check = [&](std::size_t count, std::size_t most, std::string_view what) {
            if (count > most)
                refuse("the clues up to ", name_of(clue), " pass the limit of ", most, ' ', what);
        };
        check(geometry.groups.size() + geometry.sums.size() + geometry.relations.size(),
              most_constraints, "constraints");
        check(states, most_states, "states of automata");
    }
}

ClueBuilder::ClueBuilder(const Clue& clue, const Rules& rules, Geometry& geometry)
    : size(static_cast<int>(clue.cells().size())),
      digits(geometry.digits),
      clue_(clue),
      rules_(rules),
      geometry_(geometry),
      name_(name_of(clue)) {
    for (const Clue::Cell cell : clue.cells()) {
        if (!geometry.has(cell.row, cell.column)) refuse("the grid has no ", cell_name(cell));
        cells.push_back(number_of(cell));
    }
}

std::vector<int> ClueBuilder::neighbours(int cell) const {
    const int row = cell / geometry_.side, column = cell % geometry_.side;
    std::vector<int> found;
    for (const Clue::Cell other :
         {Clue::Cell{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}})
        if (geometry_.has(other.row, other.column)) found.push_back(number_of(other));
    return found;
}

std::vector<Clue> ClueBuilder::clues_of(std::string_view rules) const {
    std::vector<Clue> found;
    for (const Clue& clue : rules_.clues)
        if (!clue.is_custom() && is_among(clue.rule(), rules)) found.push_back(clue);
    return found;
}

// ---- Groups

void ClueBuilder::distinct(Cells group) {
    if (std::ssize(group) > digits) return add_group(group, std::vector<Mask>());
    add_group(group, std::nullopt);
}

void ClueBuilder::cage(Cells group, const std::function<bool(Mask)>& allows) {
    std::vector<Mask> sets = digit_sets(static_cast<int>(group.size()), digits, allows);
    if (std::ssize(group) == digits && !sets.empty()) return distinct(group);
    add_group(group, std::move(sets));
}

void ClueBuilder::add_group(Cells group, std::optional<std::vector<Mask>> sets) {
    std::vector<int> sorted(group.begin(), group.end());
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end())
        refuse("it names ", cell_name(*twice, geometry_.side), " twice");
    geometry_.groups.push_back({'g', 0, name_, std::move(sorted), std::move(sets)});
}

// ---- Sums

void ClueBuilder::sum(const Terms& terms, int total) {
    Sum& added = geometry_.sums.emplace_back(Sum{name_, {}, {}, total});
    for (const auto& [cell, weight] : terms) {
        if (weight == 0) continue;
        added.cells.push_back(cell);
        added.runs.push_back({1, weight});
    }
}

void ClueBuilder::equal_totals(Cells left, Cells right) {
    Terms terms;
    for (const int cell : left) ++terms[cell];
    for (const int cell : right) --terms[cell];
    sum(terms, 0);
}

// ---- Relations

void ClueBuilder::relate(int first, int second, const Holds& holds) {
    relate(first, second, tabulate(digits, holds));
}

void ClueBuilder::relate_along(const Holds& holds, std::size_t steps) {
    const Relation relation = tabulate(digits, holds);
    for (std::size_t i = steps; i < cells.size(); ++i) relate(cells[i - steps], cells[i], relation);
}

void ClueBuilder::relate_neighbours(std::string_view unless_rules, const Holds& holds) {
    std::set<std::pair<int, int>> joined;
    for (const Clue& clue : clues_of(unless_rules))
        for (std::size_t i = 1; i < clue.cells().size(); ++i)
            joined.insert(
                std::minmax({number_of(clue.cells()[i - 1]), number_of(clue.cells()[i])}));
    const Relation relation = tabulate(digits, holds);
    for (const auto& [a, b] : geometry_.edges())
        if (!joined.contains({a, b})) relate(a, b, relation);
}

void ClueBuilder::relate(int first, int second, Relation relation) {
    if (first == second) {
        const auto step = [&](std::int64_t, int, int digit) {
            return static_cast<std::int64_t>(relation.partners[0][digit - 1] & only(digit));
        };
        return automaton({&first, 1}, step, [](std::int64_t fits) { return fits != 0; });
    }
    relation.name = name_;
    relation.cells = {first, second};
    geometry_.relations.push_back(std::move(relation));
}

// ---- Automata

void ClueBuilder::automaton(Cells line, const Clue::Step& step,
                            const std::function<bool(std::int64_t)>& accepts) {
    automaton(line, unroll(line.size(), digits, step, accepts));
}

void ClueBuilder::automaton(Cells line, Automaton automaton) {
    automaton.name = name_;
    automaton.cells.assign(line.begin(), line.end());
    geometry_.automata.push_back(std::move(automaton));
}

}  // namespace gavotte::sudoku

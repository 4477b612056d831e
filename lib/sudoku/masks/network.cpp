#include "network.hpp"

#include <bitset>

#include "constraints/cage.hpp"
#include "rules/implied.hpp"

namespace gavotte::sudoku {
namespace {

using CellSet = std::bitset<std::size_t{samurai_side} * samurai_side>;

/// For each cell, those that must differ from it. Relations add to those of the groups.
std::vector<CellSet> cells_in_sight(const Geometry& geometry) {
    std::vector<CellSet> sight(geometry.area());
    const auto set_apart = [&](int a, int b) { sight[a][b] = sight[b][a] = a != b; };
    for (const int cell : geometry.cells)
        for (const int peer : geometry.peers[cell]) sight[cell][peer] = true;
    for (const Relation& relation : geometry.relations) {
        bool may_be_equal = false, may_differ = false;
        for (int digit = 1; digit <= geometry.digits; ++digit) {
            may_be_equal |= (relation.partners[0][digit - 1] & only(digit)) != 0;
            may_differ |= (relation.partners[0][digit - 1] & ~only(digit)) != 0;
        }
        const auto [a, b] = relation.cells;
        if (!may_be_equal) set_apart(a, b);
        if (may_differ) continue;
        for (const int cell : geometry.cells) {
            if (cell == a || cell == b || !(sight[a][cell] || sight[b][cell])) continue;
            set_apart(a, cell);
            set_apart(b, cell);
        }
    }
    return sight;
}

/// `sight` has the cells that each slot sees.
void add_viewers(Network::Unit& unit, std::span<const CellSet> sight) {
    const std::size_t size = unit.cells.size();
    if (size > most_digits) return;  // it has no sets, and fails at once
    std::vector<unsigned> parts;     // a bit for each of the unit's cells
    for (int slot = 0; slot < std::ssize(sight); ++slot) {
        unsigned part = 0;
        for (std::size_t i = 0; i < size; ++i)
            part |= static_cast<unsigned>(sight[slot][unit.cells[i]]) << i;
        if ((part & (part - 1)) == 0 || slot == unit.slot ||
            std::ranges::count(unit.cells, slot) > 0)
            continue;
        const auto number = std::ranges::find(parts, part) - parts.begin();
        if (number == std::ssize(parts)) parts.push_back(part);
        unit.viewers.resize((parts.size() + 7) / 8 * 8);
        unit.viewers[number].push_back(slot);
    }
    unit.outside.resize((parts.size() + 7) / 8 * size);
    for (std::size_t part = 0; part < parts.size(); ++part)
        for (std::size_t i = 0; i < size; ++i)
            unit.outside[part / 8 * size + i][part % 8] = (parts[part] >> i & 1) != 0 ? 0 : 0xffff;
}

class NetworkBuilder {
public:
    NetworkBuilder(Network& network, const Geometry& geometry)
        : network_(network), geometry_(geometry), sight_(cells_in_sight(geometry)) {}

    void add_constraints() {
        network_.relations = geometry_.relations;
        network_.automata = geometry_.automata;
        for (const Group& house : geometry_.houses()) network_.units.push_back({house.cells});
        for (const Group& group : geometry_.groups)
            if (group.sets) add_cage(group.cells, *group.sets);
        for (const Sum& sum : geometry_.sums) add_sum(shortened(sum, geometry_));
        for (const Sum& sum : implied_sums(geometry_)) add_sum(sum);
    }

    void connect() {
        network_.slots = (sight_.size() + 7) / 8 * 8;
        network_.peers.resize(network_.slots);
        for (const int cell : geometry_.cells)
            for (const int other : geometry_.cells)
                if (sight_[cell][other]) network_.peers[cell].push_back(other);
        network_.state_size = network_.slots;
        for (Network::Unit& unit : network_.units) {
            add_viewers(unit, sight_);
            unit.told =
                std::exchange(network_.state_size, network_.state_size + unit.viewers.size());
        }
        for (const Automaton& automaton : network_.automata) {
            network_.memories.push_back(network_.state_size);
            network_.state_size += memory_size(automaton);
        }

        network_.words = (network_.relations.size() + network_.units.size() + network_.sums.size() +
                          network_.automata.size() + 63) /
                         64;
        network_.watchers.resize(network_.slots * network_.words);
        for (const Relation& relation : network_.relations) watch(relation.cells);
        for (const Network::Unit& unit : network_.units) watch(unit.cells, unit.slot);
        for (const Sum& sum : network_.sums) watch(sum.cells);
        for (const Automaton& automaton : network_.automata) watch(automaton.cells);
    }

private:
    void add_cage(const std::vector<int>& cells, std::span<const Mask> sets) {
        network_.units.push_back({cells, in_lanes(sets), static_cast<int>(sight_.size())});
        CellSet& seen = sight_.emplace_back();
        for (const int cell : cells) seen[cell] = true;
    }

    // Cells that all differ make a cage, which narrows far better.
    void add_sum(const Sum& sum) {
        constexpr std::size_t most_sets = 64;
        const auto sees_the_others = [&](int cell) {
            return std::ranges::all_of(
                sum.cells, [&](int other) { return other == cell || sight_[cell][other]; });
        };
        const auto has_first_weight = [&](Sum::Run run) {
            return run.weight == sum.runs[0].weight;
        };
        if (!sum.cells.empty() && std::ranges::all_of(sum.runs, has_first_weight) &&
            std::ranges::all_of(sum.cells, sees_the_others)) {
            const std::vector<Mask> sets = digit_sets(
                static_cast<int>(sum.cells.size()), geometry_.digits,
                [&](Mask set) { return total_of(set) * sum.runs[0].weight == sum.total; });
            if (sets.size() <= most_sets) return add_cage(sum.cells, sets);
        }
        network_.sums.push_back(sum);
    }

    /// For the next constraint.
    void watch(std::span<const int> cells, int own_slot = -1) {
        const std::size_t number = network_.scopes.size();
        const auto mark = [&](int slot) {
            network_.watchers[slot * network_.words + number / 64] |= std::uint64_t{1}
                                                                      << number % 64;
        };
        for (const int cell : cells) mark(cell);
        if (own_slot >= 0) mark(own_slot);
        network_.scopes.emplace_back(cells.begin(), cells.end());
    }

    Network& network_;
    const Geometry& geometry_;
    std::vector<CellSet> sight_;  // by slot
};

}  // namespace

Network::Network(const Geometry& geometry)
    : cells(geometry.cells), area(geometry.area()), digits(geometry.digits) {
    NetworkBuilder builder(*this, geometry);
    builder.add_constraints();
    builder.connect();
}

}  // namespace gavotte::sudoku

// The classic grid as an exact-cover problem, in constant tables.
//
// An option is a digit in a cell, which people call a candidate. An item is a cell, or a digit in a
// house: exactly one of its nine options is true. Each option has a slot in each of its four items.
// In a cell the slot is the digit, and in a house it is the cell's place there. Digits count from
// 0.
#pragma once

#include <support/word.hpp>

#include <bit>

#include "lanes/houses.hpp"

namespace gavotte::sudoku::logic {

using lanes::cell_count;
using lanes::cell_in;
using lanes::house_count;
using lanes::houses_of;

constexpr int option_count = 9 * cell_count, item_count = cell_count + 9 * house_count;
constexpr int first_row = 0, first_column = 9, first_box = 18;
/// The kinds of house, in the order in which they are searched.
constexpr std::array house_order{first_box, first_column, first_row};

constexpr int option_of(int cell, int digit) { return 9 * cell + digit; }
constexpr int cell_of(int option) { return option / 9; }
constexpr int digit_of(int option) { return option % 9; }

/// A cell's item has the cell's number.
constexpr int item_of(int house, int digit) { return cell_count + 9 * house + digit; }
constexpr bool is_cell(int item) { return item < cell_count; }
constexpr int house_of(int item) { return (item - cell_count) / 9; }

// ---- Sets, with a bit for each member

/// Of an item's slots, and so also of digits or of places in a house.
using Slots = unsigned;
using Cells = DoubleWord;

constexpr Slots slot_set(int slot) { return Slots{1} << slot; }
constexpr Cells cell_set(int cell) { return Cells{1} << cell; }
constexpr bool has(auto set, int member) { return (set >> member & 1) != 0; }
constexpr bool has_several(auto set) { return (set & (set - 1)) != 0; }

constexpr int first_of(Slots slots) { return std::countr_zero(slots); }
constexpr int first_of(Word word) { return std::countr_zero(word); }
constexpr int first_of(Cells cells) {
    const auto low = static_cast<Word>(cells);
    return low != 0 ? first_of(low) : 64 + first_of(static_cast<Word>(cells >> 64));
}

/// The members of a set, for a range-based `for`.
template <class Set>
struct Members {
    Set left;

    constexpr Members begin() const { return *this; }
    constexpr Members end() const { return {0}; }
    constexpr int operator*() const { return first_of(left); }
    constexpr void operator++() { left &= left - 1; }
    constexpr bool operator==(const Members&) const = default;
};
template <class Set>
constexpr Members<Set> each(Set set) {
    return {set};
}

// ---- Tables

/// Where an option lies in one of its items.
struct Node {
    std::uint16_t item, slot;
};

struct Tables {
    /// By option: its cell, box, row and column.
    std::array<std::array<Node, 4>, option_count> nodes{};
    /// By item and slot.
    std::array<std::array<std::uint16_t, 9>, item_count> options{};
    std::array<Cells, house_count> houses{};
    std::array<Cells, cell_count> peers{};
    /// By set of slots. Counting bits is slow unless the build is for one processor.
    std::array<std::uint8_t, 512> sizes{};

    constexpr Tables() {
        for (int house = 0; house < house_count; ++house) {
            const int rank = house >= first_box ? 1 : 2 + house / 9;
            for (int place = 0; place < 9; ++place) {
                const int cell = cell_in(house, place);
                houses[house] |= cell_set(cell);
                for (int digit = 0; digit < 9; ++digit) {
                    add(option_of(cell, digit), 0, cell, digit);
                    add(option_of(cell, digit), rank, item_of(house, digit), place);
                }
            }
        }
        for (int cell = 0; cell < cell_count; ++cell)
            for (const int house : houses_of(cell)) peers[cell] |= houses[house] & ~cell_set(cell);
        for (Slots slots = 0; slots < sizes.size(); ++slots) sizes[slots] = std::popcount(slots);
    }

private:
    constexpr void add(int option, int rank, int item, int slot) {
        nodes[option][rank] = {static_cast<std::uint16_t>(item), static_cast<std::uint16_t>(slot)};
        options[item][slot] = option;
    }
};
inline constexpr Tables tables;

inline const std::array<Node, 4>& nodes_of(int option) { return tables.nodes[option]; }
inline int option_at(int item, int slot) { return tables.options[item][slot]; }
inline Cells cells_of(int house) { return tables.houses[house]; }
inline Cells peers_of(int cell) { return tables.peers[cell]; }
inline int size_of(Slots slots) { return tables.sizes[slots]; }

/// The cells that see every one of these.
inline Cells peers_of_all(Cells cells) {
    Cells peers = ~Cells{};
    for (const int cell : each(cells)) peers &= peers_of(cell);
    return peers;
}

/// The cells of some of an item's options.
inline Cells cells_at(int item, Slots slots) {
    Cells cells = 0;
    for (const int slot : each(slots)) cells |= cell_set(cell_of(option_at(item, slot)));
    return cells;
}

}  // namespace gavotte::sudoku::logic

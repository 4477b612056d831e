// The four kinds of constraint that every rule of Sudoku comes down to. Cells are numbered from 0
// in reading order. Each constraint has the name by which messages know it, such as "box 3".
#pragma once

#include <gavotte/sudoku_clue.hpp>

#include <array>
#include <bit>
#include <span>

namespace gavotte::sudoku {

/// A set of digits: bit d - 1 stands for d.
using DigitSet = std::uint64_t;
constexpr DigitSet only(int digit) { return DigitSet{1} << digit >> 1; }
/// The digits from 1 to this one.
constexpr DigitSet up_to(int digit) { return only(digit + 1) - 1; }
/// As std::has_single_bit, which calls a function unless the build is for one processor.
constexpr bool is_single(DigitSet digits) { return digits != 0 && (digits & (digits - 1)) == 0; }
constexpr int lowest_digit(DigitSet digits) { return std::countr_zero(digits) + 1; }

/// The same for a grid with clues, which has at most `most_digits`.
using Mask = std::uint16_t;
constexpr int most_digits = 16;

/// The total of the digits.
inline int total_of(Mask digits) {
    static constexpr auto totals = [] {
        std::array<std::array<std::uint8_t, 256>, 2> table{};  // for the low byte and the high one
        for (int digit = 1; digit <= most_digits; ++digit)
            for (int byte = 0; byte < 256; ++byte)
                table[digit / 9][byte] += (byte >> (digit - 1) % 8 & 1) * digit;
        return table;
    }();
    return totals[0][digits & 255] + totals[1][digits >> 8];
}

/// Cells that must all differ. A *house* has one for each digit.
struct Group {
    char letter;  // that starts the names of its items
    int number;   // among those of its letter, from 1
    std::string name;
    std::vector<int> cells;
    /// For a *cage*: the sets of digits, one of which its cells must hold.
    std::optional<std::vector<Mask>> sets{};
};

/// The digits of some cells, each times a weight, add up to a total.
struct Sum {
    /// So many cells of one weight that all differ, which narrows what they can add up to.
    struct Run {
        int size, weight;
    };

    std::string name;
    std::vector<int> cells;  // run by run
    std::vector<Run> runs;
    int total = 0;
};

/// The pairs of digits that two cells may hold.
struct Relation {
    using Table = std::array<Mask, most_digits>;

    std::string name;
    std::array<int, 2> cells;
    /// partners[i][d - 1] is what the other cell may hold if cells[i] holds d.
    std::array<Table, 2> partners{};
};

/// The digits along a line spell a path through a graph of states. The path starts in the highest
/// state, ends in state 0, and only ever goes to lower ones.
struct Automaton {
    struct Move {
        std::uint32_t from, to;
        Mask digits;
        std::uint16_t place;  // of the cell on the line
    };

    std::string name{};
    std::vector<int> cells{};
    std::uint32_t start = 0;
    /// In the order of their places.
    std::vector<Move> moves{};
    /// Each set of digits that some move has.
    std::vector<Mask> labels{};
    /// The states that were made before equal ones were merged, which measures that work.
    std::size_t unmerged_states = 0;
};

struct Constraints {
    /// Calls `visit` with each constraint that is more than "these cells differ".
    void for_each_clue(const auto& visit) const {
        for (const Group& group : groups)
            if (group.sets) visit(group);
        for (const Relation& relation : relations) visit(relation);
        for (const Sum& sum : sums) visit(sum);
        for (const Automaton& automaton : automata) visit(automaton);
    }

    std::vector<Group> groups;
    std::vector<Sum> sums;
    std::vector<Relation> relations;
    std::vector<Automaton> automata;
};

// ---- Making them

/// The sets of `size` digits from 1 to `digits` that `allows` accepts.
std::vector<Mask> digit_sets(int size, int digits, const std::function<bool(Mask)>& allows);

/// These two have no name or cells yet. The second throws std::invalid_argument if it has too many
/// states.
Relation tabulate(int digits, const std::function<bool(int, int)>& holds);
Automaton unroll(std::size_t length, int digits, const Clue::Step& step,
                 const std::function<bool(std::int64_t)>& accepts);

// ---- Checking a grid, in which the constraint's cells are filled

bool holds(const Group& group, std::span<const std::uint8_t> grid);
bool holds(const Sum& sum, std::span<const std::uint8_t> grid);
bool holds(const Relation& relation, std::span<const std::uint8_t> grid);
bool holds(const Automaton& automaton, std::span<const std::uint8_t> grid);

// ---- Narrowing the candidates of each cell
//
// These remove digits that the constraint rules out, though perhaps not all at once. They return
// false if it cannot hold, and always do so if its cells have one digit each and it is broken.

bool narrow(const Group& cage, Mask* candidates);
bool narrow(const Sum& sum, Mask* candidates);
bool narrow(const Relation& relation, Mask* candidates);
bool narrow(const Automaton& automaton, Mask* candidates);

/// The same, but far quicker when it is called again and again while candidates are only removed.
/// The memory has memory_size() masks, which must be all ones at first. `work` grows by the number
/// of moves that were looked at.
bool narrow(const Automaton& automaton, Mask* candidates, Mask* memory, std::uint64_t& work);
std::size_t memory_size(const Automaton& automaton);

}  // namespace gavotte::sudoku

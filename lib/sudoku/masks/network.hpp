#pragma once

#include <sudoku/geometry.hpp>

#include "constraints/masks8.hpp"

namespace gavotte::sudoku {

/// A geometry's constraints and those that they imply, laid out for quick narrowing.
///
/// A search's state is a mask for each *slot*. The first slots are the cells, with their
/// candidates. Then each cage has one, with the digits that it may lack. Such a slot acts like a
/// cell that sees the whole cage: if a digit must lie in the cage, it loses that digit.
struct Network {
    /// A house or a cage. A *part* is those of its cells that some slot outside it sees, as a row's
    /// other cells see three cells of a box. Such slots are the part's *viewers*. If a digit that
    /// the unit must hold has places only in one part, its viewers lose that digit. Eight parts
    /// are looked at together, in the lanes of a vector.
    struct Unit {
        std::vector<int> cells;
        std::vector<Masks8> sets{};  // of digits, one of which a cage must hold
        int slot = -1;               // of a cage
        /// For each eight parts and each cell, all ones in the lanes of the parts that lack the
        /// cell.
        std::vector<Masks8> outside{};
        std::vector<std::vector<std::uint16_t>> viewers{};  // by part
        std::size_t told = 0;                               // where the state has its parts
    };

    explicit Network(const Geometry& geometry);

    /// Constraints are numbered in this order, which is roughly that of their cost.
    std::vector<Relation> relations;
    std::vector<Unit> units;
    std::vector<Sum> sums;
    std::vector<Automaton> automata;

    std::vector<int> cells;
    int area, digits;
    std::size_t slots;  // a multiple of eight
    /// After its slots, a state has a mask for each part, with the digits that its viewers may
    /// still have. Then comes the memory of each automaton.
    std::size_t state_size;
    std::vector<std::size_t> memories;  // where each of those starts
    /// By slot: the cells that must differ from it.
    std::vector<std::vector<std::uint16_t>> peers;
    /// For each slot, `words` words with a bit for each constraint that depends on it.
    std::vector<std::uint64_t> watchers;
    std::size_t words;
    std::vector<std::vector<int>> scopes;
};

}  // namespace gavotte::sudoku

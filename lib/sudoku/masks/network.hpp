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
    /// A house or a cage. If a digit that it must hold has places only in some part of it, then
    /// the slots that see all of that part lose the digit. Eight parts are looked at together.
    struct Unit {
        std::vector<int> cells;
        std::vector<Masks8> sets{};
        int slot = -1;  // of a cage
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
    /// still have.
    std::size_t state_size;
    /// By slot: the cells that must differ from it.
    std::vector<std::vector<std::uint16_t>> peers;
    /// For each slot, `words` words with a bit for each constraint that depends on it.
    std::vector<std::uint64_t> watchers;
    std::size_t words;
    std::vector<std::vector<int>> scopes;
};

}  // namespace gavotte::sudoku

#pragma once

#include <array>
#include <deque>

#include "bit_matrix.hpp"

namespace gavotte::detail {

/// A node of the tree that has branches still to try. Its state is in Layer::states, with the
/// options that have been tried removed.
struct Fork {
    Index place;    // of the item
    Index untried;  // of its options
    Index step;     // that led here
};

/// One packing of the matrix, and the part of a sweep that runs on it. Deeper in the tree fewer
/// options are live, so a node may be *repacked* into a smaller matrix, which is the next layer.
struct Layer {
    /// The forks that are advanced together.
    static constexpr std::size_t batch = 32;

    Word* state(std::size_t fork) { return &states[fork * bits.state_words]; }
    Word* child(std::size_t i) { return &children[i * bits.state_words]; }
    const Word* keep_row(std::size_t place) const { return &keep_rows[place * bits.set_words]; }

    BitMatrix bits;
    Words keep_rows;  // of every option
    std::vector<Fork> forks;
    Words states;
    Words children;  // the states that a round has made; at first, the root
    std::uint64_t steps = 0, rounds = 0;
};

/// Roughly the cycles for one step of a sweep, given those to count one word of eight items.
inline double step_cycles(std::size_t words, std::size_t items, double word_cycles) {
    const std::size_t groups = (items + 7) / 8;
    return 12 + static_cast<double>(groups * (words + 1)) * word_cycles;
}

/// A move from one node of the tree to the next.
struct Step {
    Index before;  // the step that led to the node
    Index option;  // that is taken, or `none` for a ban
};

/// A visit to every node of a small subtree, in whatever order suits the processor.
struct Sweep {
    /// Whether repacking a state pays is learned from similar states: those with as many words, and
    /// about as many live options. Each such class has a *balance*: the cycles that repacking has
    /// saved there, less those that it has cost. A state is repacked if its balance is positive.
    static constexpr std::size_t most_words = 64, fullnesses = 32;
    using Balances = std::array<std::int64_t, fullnesses + 1>;

    explicit Sweep(ItemRanker its_ranker);

    /// Makes layer `depth + 1` from the live options and open items of a state on layer `depth`.
    void repack(std::size_t depth, const Word* state);
    /// Adds to a balance what the layer below `depth` has just saved, less what it cost.
    void learn(std::int64_t& balance, std::size_t depth, double word_cycles);

    ItemRanker ranker;
    std::deque<Layer> layers{1};
    std::array<Balances, most_words + 1> balances{};
    std::vector<Index> kept_options, kept_items;  // scratch

    std::uint64_t most_steps = 0;  // after these, the sweep is given up
    std::uint64_t steps = 0, nodes = 0, solutions = 0;
    double cycles = 0;  // roughly, of the layers below the top
    /// If `listing`, every step, and those that reached a solution.
    bool listing = false;
    std::vector<Step> trail;
    std::vector<Index> leaves;
};

}  // namespace gavotte::detail

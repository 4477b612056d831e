// Exact-cover problems for the tests.
#pragma once

#include <gavotte/search.hpp>

#include <array>

namespace test {

inline constexpr std::array engines{gavotte::Engine::links, gavotte::Engine::cells,
                                    gavotte::Engine::bits, gavotte::Engine::automatic};
inline constexpr std::array branch_rules{gavotte::Branch::fewest, gavotte::Branch::first,
                                         gavotte::Branch::sharp, gavotte::Branch::nonsharp};

/// Option n * row + column puts a queen there.
gavotte::Problem queens(int n);

/// Every way to split n things into groups.
gavotte::Problem partitions(int n);

/// Latin squares of order n whose first row and column are in order.
gavotte::Problem reduced_latin_squares(int n);

/// Each item but the last has two options, and taking the last one's forces all the others in turn.
gavotte::Problem forced_chain(int length);

/// Sixty free choices come first in the tree, and only below them is the rest found impossible. So
/// the walk never gets out. Some more options are each a solution by themselves, and come in the
/// tree before that trap or after it.
gavotte::Problem trap(int ways_before = 0, int ways_after = 0);

/// Dominoes on a square board. The cells come in a random order, which the memo must mend.
gavotte::Problem dominoes(int side);

/// Dominoes on a square board that lacks two opposite corners.
gavotte::Problem mutilated_board(int side);

/// Each pigeon needs a hole of its own. The pigeons are the first items.
gavotte::Problem pigeons(int birds, int holes);

/// Each day needs four people early, three late and two at night, and nobody works early after a
/// later shift. Everybody works so many `shifts`, and each costs from 0 to 9.
gavotte::Problem roster(int people, int days, gavotte::Multiplicity shifts, unsigned seed);

/// A copy whose options have random costs below a limit.
gavotte::Problem with_costs(const gavotte::Problem& problem, unsigned seed, unsigned limit);

/// The problems side by side, with no item in common, and their options shuffled.
gavotte::Problem side_by_side(std::span<const gavotte::Problem> parts, unsigned seed);

/// Whether the library is built with CaDiCaL.
bool has_sat();

struct ProblemSize {
    int primary, secondary, options, longest_option;
};

/// The low bits of the seed say which of secondary items, colours and multiplicities it has.
gavotte::Problem random_problem(unsigned seed, ProblemSize size);

gavotte::Subproblem random_assumptions(unsigned seed, const gavotte::Problem& problem);

/// All that a search gives, in order.
struct Listing {
    std::vector<gavotte::Solution> solutions;
    std::uint64_t nodes = 0;
    friend bool operator==(const Listing&, const Listing&) = default;
};
Listing list(const gavotte::Problem& problem, const gavotte::Settings& settings);

}  // namespace test

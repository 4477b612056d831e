// Classes of solutions worked out by brute force, with none of the library's symmetry code.
#pragma once

#include <packing/packing.hpp>

namespace test {

/// For each solution that the search gives, the least of its pictures under all 48 turns and
/// mirrorings, with each piece known only by its cells. The list is sorted.
std::vector<std::vector<gavotte::packing::Shape>> canonical_forms(
    const gavotte::packing::Packing& packing);

/// A small board, often symmetric, with pieces of different shapes.
gavotte::packing::Puzzle random_puzzle(unsigned seed);

}  // namespace test

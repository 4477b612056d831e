#pragma once

#include "plane_matrix.hpp"

namespace gavotte::detail {

/// One step of Algorithm X in each of the nodes of a block. The step takes the forced options, or a
/// fork's first option, and chooses what is due in the child that this makes.
struct Round {
    const PlaneMatrix& matrix;

    /// A fork loses the option that it has tried.
    Plane* parents = nullptr;
    Plane* children = nullptr;
    /// The lanes of `parents` that hold a node. Afterwards, those that have more options to try.
    Plane busy{};
    /// The lanes of `children` that are neither solved nor at a dead end.
    Plane unfinished{};

    /// The round adds to these.
    std::uint64_t nodes = 0, solutions = 0;
    /// How many times it has read the whole matrix for a single lane.
    std::uint64_t slow_choices = 0;

    std::vector<Plane> taken{}, blocked{}, degrees{};  // scratch
};

/// With the instruction set that is in use.
void play(Round& round);

}  // namespace gavotte::detail

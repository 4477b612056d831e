#pragma once

#include <gavotte/search.hpp>

#include "model/usage.hpp"

namespace gavotte::detail {

/// Some subtrees below one node of the search tree, named in a way that suits any engine on any
/// machine. Each is `node` with one of `options` taken too, where `none` takes nothing more. The
/// last option is the first in the tree's order.
struct Subtrees {
    Subproblem node;
    std::vector<Index> options;
    /// If there is just one subtree, and a walk has searched a part of it: the branches that the
    /// walk was in, less the forced moves. Only what comes after those is left. One list for each
    /// level would take memory that grows with the square of the depth.
    std::vector<Index> route{};

    static Subtrees whole_tree() { return {{}, {none}}; }

    /// The subtree that holds just this solution.
    static Subtrees only(const Matrix& matrix, const Solution& solution) {
        Subproblem node{solution.options};
        if (!matrix.has_multiplicities) return {node, {none}};
        // With multiplicities, a solution may have room for more options.
        const Assumed assumed(matrix, node);
        for (Index option = 0; option < matrix.option_count(); ++option)
            if (assumed.leaves_open(option)) node.banned.push_back({option});
        return {node, {none}};
    }
};

}  // namespace gavotte::detail

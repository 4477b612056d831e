#include "work_sharing.hpp"

namespace gavotte::detail {

std::vector<Subtrees> WorkSharing::give_away_old_branches() {
    constexpr std::size_t most = 32;  // since each carries a copy of its path
    return give_away(std::exchange(last_call_, walk_.steps()), most);
}

std::vector<Subtrees> WorkSharing::give_away_all() {
    constexpr std::size_t most = 200;
    std::vector<Subtrees> rest = give_away(walk_.steps() + 1, most);
    // All the levels that have given branches away are above the first that has some left.
    const Path& path = walk_.path();
    Subtrees deep{{}, {none}};
    for (const Path::Level& level : path.levels()) {
        if (deep.route.empty() && !level.has_untried())
            path.add_move(level, deep.node);
        else if (!level.is_forced)
            deep.route.push_back(path.branch_at(level));
    }
    if (!deep.route.empty()) rest.push_back(std::move(deep));
    walk_.abandon();
    return rest;
}

std::vector<Subtrees> WorkSharing::give_away(std::uint64_t opened_before, std::size_t most) {
    Path& path = walk_.path();
    std::vector<Subtrees> given;
    Subproblem above;
    for (std::size_t depth = 0; depth < path.levels().size() && given.size() < most; ++depth) {
        const Path::Level& level = path.levels()[depth];
        if (!level.has_begun() || level.opened_at >= opened_before) break;
        if (level.has_untried()) {
            const std::span<const Index> untried = path.untried(level);
            given.push_back({above, {untried.rbegin(), untried.rend()}});
            if (level.banned != none) given.back().node.banned.push_back({level.banned});
            path.drop_untried(depth);
        }
        path.add_move(level, above);
    }
    return given;
}

// The subtree may come from a file, so it is checked against the problem before any move is made.
void WorkSharing::start_on(const Subproblem& node, Index option, std::span<const Index> route) {
    walk_.abandon();
    Path& path = walk_.path();
    if (!path.is_possible()) return;
    if (!root_) {
        path.assume_forced_moves();
        root_.emplace(path.matrix(), Subproblem{path.assumed(), assumed_banned_});
    }
    Subproblem moves = node;
    if (option != none) moves.taken.push_back({option});
    if (route.empty() && (!moves.taken.empty() || !moves.banned.empty())) walk_.count_node();
    const Assumed subtree(path.matrix(), moves, &*root_);
    if (!subtree.is_possible) return;
    for (const Index banned : subtree.banned)
        if (root_->leaves_open(banned)) path.follow(banned, false);
    for (const Index taken : subtree.taken)
        if (root_->leaves_open(taken)) path.follow(taken, true);
    if (route.empty()) return walk_.start_here();
    walk_.start_after(route);
}

}  // namespace gavotte::detail

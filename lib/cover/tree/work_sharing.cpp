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
        usage_.emplace(root_->usage);
    }
    std::vector<Index> taken = Assumed::as_set(path.matrix(), node.taken);
    const std::vector<Index> banned = Assumed::as_set(path.matrix(), node.banned);
    if (option != none && !std::ranges::binary_search(taken, path.matrix().checked(Option{option})))
        taken.insert(std::ranges::lower_bound(taken, option), option);
    if (route.empty() && (!taken.empty() || !banned.empty())) walk_.count_node();
    if (!fits_root(taken, banned)) return;
    for (const Index one : banned)
        if (root_->leaves_open(one)) path.follow(one, false);
    for (const Index one : taken)
        if (!root_->takes(one)) path.follow(one, true);
    if (route.empty()) return walk_.start_here();
    walk_.start_after(route);
}

// Whether the moves agree with the root's and with each other. It looks only at their own items.
bool WorkSharing::fits_root(std::span<const Index> taken, std::span<const Index> banned) {
    bool fits = std::ranges::none_of(banned, [&](Index option) { return root_->takes(option); });
    for (const Index option : taken) {
        if (root_->takes(option)) continue;
        fits &= usage_->admits(option) && !root_->bans(option) &&
                !std::ranges::binary_search(banned, option);
        usage_->add(option);
    }
    for (const Index option : taken) usage_->restore(option, root_->usage);
    return fits;
}

}  // namespace gavotte::detail

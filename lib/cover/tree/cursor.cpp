#include "cursor.hpp"

namespace gavotte::detail {

// The engine is left automatic, since `links` cannot count its live options.
Cursor::Cursor(const Matrix& matrix, const Settings& settings)
    : path_(matrix, {.branch = settings.branch, .assumptions = settings.assumptions}),
      choices_{path_.is_possible() ? path_.assume_forced_moves() : Choice{0, 0}} {}

std::vector<Index> Cursor::branches() const {
    std::vector<Index> branches;
    if (!is_dead() && !is_solved()) path_.list_branches(choices_.back(), branches);
    return branches;
}

void Cursor::descend(const std::vector<Index>& branches, std::size_t which) {
    const bool is_taken = branches[which] != none;
    move(branches[is_taken ? which : 0], is_taken, false);
    Choice choice = path_.choose();
    for (; choice.forced(); choice = path_.choose())
        move(path_.engine().lowest(choice), true, true);
    choices_.push_back(choice);
}

void Cursor::ascend() {
    while (path_.levels().back().is_forced) path_.retreat();
    path_.retreat();
    choices_.pop_back();
}

// Solutions that are compared often share most of their way, so it goes back only as far as it
// must.
std::vector<Decision> Cursor::decisions_to(const Solution& solution) {
    const auto holds = [&](Index option) {
        return std::ranges::binary_search(solution.options, Option{option});
    };
    const auto turns_off = [&](const Decision& one) { return holds(one.option) != one.is_taken; };
    decisions_.erase(std::ranges::find_if(decisions_, turns_off), decisions_.end());
    while (depth() > decisions_.size()) ascend();

    const auto leads_there = [&](Index option) { return option == none || holds(option); };
    for (std::vector<Index> ways = branches(); !ways.empty(); ways = branches()) {
        const auto way = std::ranges::find_if(ways, leads_there);
        decisions_.push_back({choices_.back().item, *way != none ? *way : ways[0], *way != none});
        descend(ways, way - ways.begin());
    }
    return decisions_;
}

std::vector<Index> Cursor::route_to(const Solution& solution) {
    std::vector<Index> route;
    for (const Decision& decision : decisions_to(solution)) route.push_back(decision.branch());
    return route;
}

// A move's time goes with the entries of the options that it rules out.
void Cursor::move(Index option, bool is_taken, bool is_forced) {
    const Index before = live_count();
    path_.follow(option, is_taken, is_forced);
    const std::uint64_t ruled_out = before - live_count();
    nanoseconds_ += 300 + 4 * ruled_out * path_.matrix().row(option).size();
}

Subproblem Cursor::node() const {
    Subproblem node;
    for (const Path::Level& level : path_.levels()) path_.add_move(level, node);
    return node;
}

Solution Cursor::taken() const {
    Solution solution{path_.taken()};
    std::ranges::sort(solution.options);
    return solution;
}

}  // namespace gavotte::detail

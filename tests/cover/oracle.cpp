#include "oracle.hpp"

#include <algorithm>

namespace test {

using namespace gavotte;

namespace {

bool is_solution(const Problem& problem, const Solution& solution) {
    std::vector<std::vector<std::string>> colours(problem.item_count());
    for (const Option option : solution) {
        bool has_primary = false;
        for (const Entry& entry : problem.entries(option)) {
            colours[entry.item.index].push_back(entry.colour);
            has_primary |= problem.is_primary(entry.item);
        }
        if (!has_primary) return false;
    }
    for (std::uint32_t item = 0; item < colours.size(); ++item) {
        const std::vector<std::string>& uses = colours[item];
        const auto [least, most] = problem.multiplicity({item});
        const bool shared = !uses.empty() && !uses[0].empty() &&
                            std::ranges::count(uses, uses[0]) == std::ssize(uses);
        if (!shared && (std::ssize(uses) < least || std::ssize(uses) > most)) return false;
    }
    return true;
}

}  // namespace

std::vector<Solution> every_subset(const Problem& problem, const Subproblem& assumptions) {
    std::vector<Solution> found;
    for (unsigned subset = 0; subset < 1U << problem.option_count(); ++subset) {
        const auto chosen = [&](Option option) { return (subset >> option.index & 1) != 0; };
        if (!std::ranges::all_of(assumptions.taken, chosen) ||
            std::ranges::any_of(assumptions.banned, chosen))
            continue;
        Solution solution;
        for (Option option; option.index < problem.option_count(); ++option.index)
            if (chosen(option)) solution.options.push_back(option);
        if (is_solution(problem, solution)) found.push_back(solution);
    }
    return sorted(found);
}

std::vector<Solution> sorted(std::vector<Solution> solutions) {
    std::ranges::sort(solutions, {}, &Solution::options);
    return solutions;
}

std::vector<Ranked> cheapest_of(const Problem& problem, const std::vector<Solution>& solutions,
                                std::size_t wanted) {
    std::vector<Ranked> ranked;
    for (const Solution& solution : solutions) {
        Ranked& last = ranked.emplace_back(Ranked{solution});
        for (const Option option : solution) last.cost += problem.cost(option);
    }
    std::ranges::stable_sort(ranked, {}, &Ranked::cost);
    ranked.resize(std::min(wanted, ranked.size()));
    return ranked;
}

}  // namespace test

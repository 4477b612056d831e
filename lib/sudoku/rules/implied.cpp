#include "implied.hpp"

#include <support/concat.hpp>

#include <set>

namespace gavotte::sudoku {
namespace {

/// A sum without its runs.
struct Equation {
    std::vector<std::pair<int, int>> terms;  // cells and their weights
    int total;
};

Equation equation_of(std::span<const int> cells, int total) {
    Equation equation{{}, total};
    for (const int cell : cells) equation.terms.emplace_back(cell, 1);
    return equation;
}

Equation equation_of(const Sum& sum) {
    const Terms terms = terms_of(sum);
    return {{terms.begin(), terms.end()}, sum.total};
}

/// The total that all the sets of a cage have, if they have one.
std::optional<int> common_total(const Group& group) {
    if (!group.sets || group.sets->empty()) return std::nullopt;
    const int total = total_of(group.sets->front());
    if (std::ranges::count(*group.sets, total, total_of) < std::ssize(*group.sets))
        return std::nullopt;
    return total;
}

std::vector<Equation> house_equations(const Geometry& geometry) {
    std::vector<Equation> equations;
    for (const Group& house : geometry.houses())
        equations.push_back(equation_of(house.cells, total_of(up_to(geometry.digits))));
    return equations;
}

std::vector<Equation> clue_equations(const Geometry& geometry) {
    std::vector<Equation> equations;
    for (const Group& group : geometry.groups)
        if (const std::optional<int> total = common_total(group))
            equations.push_back(equation_of(group.cells, *total));
    for (const Sum& sum : geometry.sums) equations.push_back(equation_of(sum));
    return equations;
}

/// Several equations added up.
class Combination {
public:
    explicit Combination(const Board& board) : weights_(board.area()) {}

    void add(const Equation& equation, int times = 1) {
        for (const auto& [cell, weight] : equation.terms) weights_[cell] += times * weight;
        total_ += std::int64_t{times} * equation.total;
    }

    /// How much smaller that would make the weights.
    int gain(const Equation& equation, int times) const {
        int gain = 0;
        for (const auto& [cell, weight] : equation.terms)
            gain += std::abs(weights_[cell]) - std::abs(weights_[cell] + times * weight);
        return gain;
    }

    /// Adds and subtracts equations for as long as that makes the weights smaller.
    void shorten(std::span<const Equation> equations, const Equation* except = nullptr) {
        for (bool has_gained = true; std::exchange(has_gained, false);) {
            for (const Equation& equation : equations) {
                for (const int times : {-1, 1}) {
                    if (&equation == except || gain(equation, times) <= 0) continue;
                    add(equation, times);
                    has_gained = true;
                }
            }
        }
    }

    /// Subtracts each equation for which `fits(inside, size)` holds, where `inside` of its cells
    /// are in this combination. Those wholly inside leave the innies, and all that touch it the
    /// outies.
    void subtract_if(std::span<const Equation> equations, const auto& fits) {
        for (const Equation& equation : equations) {
            const auto inside = std::ranges::count_if(equation.terms, [&](auto term) {
                return weights_[term.first] >= term.second && term.second > 0;
            });
            if (fits(inside, std::ssize(equation.terms))) add(equation, -1);
        }
    }

    std::size_t size() const { return weights_.size() - std::ranges::count(weights_, 0); }
    /// No cells add up to the bound, so a total beyond it is just as wrong there.
    int total() const {
        return static_cast<int>(std::clamp<std::int64_t>(total_, -(1 << 30), 1 << 30));
    }
    Terms terms() const {
        Terms terms;
        for (int cell = 0; cell < std::ssize(weights_); ++cell)
            if (weights_[cell] != 0) terms[cell] = weights_[cell];
        return terms;
    }

private:
    std::vector<int> weights_;
    std::int64_t total_ = 0;
};

/// Single houses, rows or columns side by side, and pairs of boxes that touch.
std::vector<std::vector<int>> unions_of_houses(const Geometry& geometry) {
    std::vector<std::vector<int>> unions;
    const int lines = 2 * geometry.digits * static_cast<int>(geometry.grids.size());
    for (int first = 0; first < std::ssize(geometry.houses()); ++first) {
        const int end = first < lines ? (first / geometry.digits + 1) * geometry.digits : first + 1;
        std::vector<int> houses;
        for (int house = first; house < end; ++house) {
            houses.push_back(house);
            unions.push_back(houses);
        }
    }
    std::set<std::pair<int, int>> touching;
    for (const auto& [a, b] : geometry.edges())
        touching.insert(std::minmax(geometry.boxes[a], geometry.boxes[b]));
    for (const auto& [a, b] : touching)
        if (a != b) unions.push_back({lines + a, lines + b});
    return unions;
}

/// How far the total is from the nearer of the least and the most that the cells can add up to.
int slack_of(const Sum& sum, int digits) {
    int least = 0, most = 0;
    for (const auto [size, weight] : sum.runs) {
        const int low = weight * size * (size + 1) / 2, high = weight * size * (digits + 1) - low;
        least += std::min(low, high);
        most += std::max(low, high);
    }
    return std::min(sum.total - least, most - sum.total);
}

}  // namespace

std::vector<Group> leftover_cages(const Geometry& geometry) {
    std::vector<Group> leftovers;
    for (const Group& house : geometry.houses()) {
        std::vector<int> rest = house.cells;
        int total = total_of(up_to(geometry.digits)), cages = 0;
        for (const Group& cage : std::span(geometry.groups).subspan(geometry.house_count)) {
            if (!cage.sets || !std::ranges::includes(rest, cage.cells) || !common_total(cage))
                continue;
            std::erase_if(rest,
                          [&](int cell) { return std::ranges::binary_search(cage.cells, cell); });
            total -= *common_total(cage);
            ++cages;
        }
        if (cages == 0 || rest.empty()) continue;
        leftovers.push_back({'l', static_cast<int>(leftovers.size() + 1),
                             concat("the rest of ", house.name), rest,
                             digit_sets(static_cast<int>(rest.size()), geometry.digits,
                                        [&](Mask set) { return total_of(set) == total; })});
    }
    return leftovers;
}

Sum shortened(const Sum& sum, const Geometry& geometry) {
    if (2 * std::ssize(sum.cells) <= geometry.digits) return sum;
    Combination combination(geometry);
    combination.add(equation_of(sum));
    combination.shorten(house_equations(geometry));
    Sum shorter = geometry.make_sum(combination.terms(), combination.total());
    shorter.name = sum.name;
    return shorter;
}

std::vector<Sum> implied_sums(const Geometry& geometry) {
    constexpr std::size_t short_enough = 5, longest = 16;
    constexpr int tight_enough = 4;
    const std::vector<Equation> clues = clue_equations(geometry);
    if (clues.empty()) return {};
    const std::vector<Equation> houses = house_equations(geometry);
    std::set<Terms> known;
    for (const auto& equations : {clues, houses})
        for (const Equation& equation : equations)
            known.emplace(equation.terms.begin(), equation.terms.end());
    std::vector<Sum> sums;
    const auto consider = [&](const Combination& combination) {
        if (combination.size() > longest) return;
        Terms terms = combination.terms();
        const int sign = terms.empty() || terms.begin()->second > 0 ? 1 : -1;
        for (auto& term : terms) term.second *= sign;
        if ((terms.empty() && combination.total() == 0) || !known.insert(terms).second) return;
        Sum sum = geometry.make_sum(terms, sign * combination.total());
        const bool helps = sum.cells.size() <= short_enough || sum.runs.size() == 1 ||
                           slack_of(sum, geometry.digits) <= tight_enough;
        if (helps) sums.push_back(std::move(sum));
    };

    for (const std::vector<int>& members : unions_of_houses(geometry)) {
        Combination region(geometry);
        for (const int house : members) region.add(houses[house]);
        Combination innies = region, outies = region;
        innies.subtract_if(clues, [](auto inside, auto size) { return inside == size; });
        outies.subtract_if(clues, [](auto inside, auto) { return inside > 0; });
        region.shorten(clues);
        for (const Combination* const combination : {&region, &innies, &outies})
            consider(*combination);
    }
    for (const Equation& clue : clues) {
        Combination difference(geometry);
        difference.add(clue);
        difference.shorten(clues, &clue);
        difference.shorten(houses);
        consider(difference);
    }
    return sums;
}

}  // namespace gavotte::sudoku

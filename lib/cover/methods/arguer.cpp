#include "arguer.hpp"

#include <cmath>

namespace gavotte::detail {

// ---- Asking the relaxation

Arguer::Arguer(const Problem& problem, Index own_items)
    : problem_(problem), own_items_(own_items), is_kept_(own_items) {
    for (Index item = 0; item < own_items_; ++item) keep(item, true);
    node_.simplex.load();
}

Arguer::Verdict Arguer::judge(Effort budget) {
    const Simplex::State state = node_.simplex.improve(budget);
    if (state == Simplex::State::optimal)
        return is_solved_by(node_.simplex.values()) ? Verdict::has_solution
                                                    : Verdict::has_fractions;
    if (state != Simplex::State::infeasible) return Verdict::unknown;
    std::optional<CountingArgument> argument = simplest_argument(node_.simplex.ray());
    if (!argument) return Verdict::unknown;

    argument_ = std::move(*argument);
    for (Index item = 0; item < own_items_; ++item) keep(item, false);
    for (const auto* const terms : {&argument_.needed, &argument_.scarce})
        for (const WeightedItem term : *terms) keep(term.item.index, true);
    return Verdict::argued;
}

Arguer::Verdict Arguer::judge_without(Index item, Effort budget) {
    keep(item, false);
    node_.simplex.load();
    const Verdict verdict = judge(budget);
    if (verdict != Verdict::argued) keep(item, true);
    return verdict;
}

void Arguer::keep(Index item, bool is_kept) {
    is_kept_[item] = is_kept;
    node_.relaxation.ignore(item, !is_kept);
}

bool Arguer::is_solved_by(std::span<const Simplex::Fraction> values) const {
    if (!std::ranges::all_of(values, &Simplex::Fraction::is_whole)) return false;
    std::vector<Uses> uses(matrix_.item_count());
    for (const Simplex::Fraction one : values)
        for (const Matrix::Entry entry : matrix_.row(one.option)) ++uses[entry.item];
    for (Index item = 0; item < matrix_.item_count(); ++item) {
        const Matrix::Column& column = matrix_.items[item];
        const bool fits = uses[item] >= column.least && uses[item] <= column.most;
        if (!fits && (item >= own_items_ || is_kept_[item])) return false;
    }
    return true;
}

// ---- From prices to whole numbers

// The prices are most often small fractions of the highest, so small scales are tried first.
std::optional<CountingArgument> Arguer::simplest_argument(std::span<const double> prices) const {
    constexpr int small_scale = 12, largest_scale = 1 << 24;
    double highest = 0;
    for (const double price : prices.first(own_items_))
        highest = std::max(highest, std::abs(price));
    if (!std::isnormal(highest)) return std::nullopt;
    for (int scale = 1; scale <= largest_scale; scale += scale < small_scale ? 1 : scale) {
        Weights weights = rounded(prices, scale / highest);
        absorb_surplus(weights);
        if (std::optional<CountingArgument> argument = argument_from(weights)) return argument;
    }
    return std::nullopt;
}

// An item gets no weight on a side where its bound says nothing.
Arguer::Weights Arguer::rounded(std::span<const double> prices, double scale) const {
    Weights weights(matrix_.item_count());
    for (Index item = 0; item < own_items_; ++item) {
        const Matrix::Column& column = matrix_.items[item];
        const std::int64_t weight = std::llround(prices[item] * scale);
        const bool is_bounded = weight > 0
                                    ? column.least > 0
                                    : column.most <= std::ssize(node_.relaxation.slots_of(item));
        if (is_kept_[item] && !column.coloured && is_bounded) weights[item] = weight;
    }
    return weights;
}

// An option may hold more of what is needed than of what is scarce. If it has an item that can be
// used once at most, that item can bear the difference. The argument is then no weaker, and
// simpler.
void Arguer::absorb_surplus(Weights& weights) const {
    const auto rank = [&](Matrix::Entry entry) {
        const Matrix::Column& column = matrix_.items[entry.item];
        const bool can_bear = is_kept_[entry.item] && !column.coloured && column.most <= 1;
        return std::tuple(!can_bear, column.most, weights[entry.item] == 0,
                          weights[entry.item] > 0);
    };
    for (Index option = 0; option < matrix_.option_count(); ++option) {
        const std::int64_t surplus = weight_of(option, weights);
        if (surplus <= 0 || is_taken(option)) continue;
        const Matrix::Entry best = std::ranges::min(matrix_.row(option), {}, rank);
        if (!std::get<0>(rank(best))) weights[best.item] -= surplus;
    }
}

// It counts in whole numbers, so what it gives is certainly true.
std::optional<CountingArgument> Arguer::argument_from(const Weights& weights) const {
    CountingArgument argument;
    __int128_t demand = 0, supply = 0, surplus = 0;
    for (Index item = 0; item < own_items_; ++item) {
        const __int128_t weight = weights[item];
        if (weight == 0) continue;
        (weight > 0 ? argument.needed : argument.scarce)
            .push_back({{item}, std::abs(weights[item])});
        if (weight > 0) demand += weight * matrix_.items[item].least;
        if (weight < 0) supply -= weight * matrix_.items[item].most;
    }
    for (Index option = 0; option < matrix_.option_count(); ++option)
        if (const std::int64_t weight = weight_of(option, weights); weight > 0 || is_taken(option))
            surplus += weight;
    if (demand <= supply + surplus || std::max({demand, supply, -surplus}) > INT64_MAX)
        return std::nullopt;
    argument.demand = static_cast<std::int64_t>(demand);
    argument.supply = static_cast<std::int64_t>(supply);
    argument.surplus = static_cast<std::int64_t>(surplus);
    return argument;
}

std::int64_t Arguer::weight_of(Index option, const Weights& weights) const {
    std::int64_t sum = 0;
    for (const Matrix::Entry entry : matrix_.row(option)) sum += weights[entry.item];
    return sum;
}

}  // namespace gavotte::detail

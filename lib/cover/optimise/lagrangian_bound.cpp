#include "lagrangian_bound.hpp"

#include <cmath>
#include <utility>

namespace gavotte::detail {
namespace {

/// Halfway between the `n`th least value and the next, or that value if it is the last.
double above_nth(std::vector<double>& values, std::size_t n) {
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(n - 1);
    if (n == 1)
        std::iter_swap(nth, std::ranges::min_element(values));
    else
        std::ranges::nth_element(values, nth);
    return n == values.size() ? *nth : (*nth + *std::min_element(nth + 1, values.end())) / 2;
}

}  // namespace

LagrangianBound::LagrangianBound(const Matrix& matrix)
    : matrix_(matrix),
      prices_(matrix.item_count()),
      place_of_(matrix.option_count()),
      columns_(matrix.item_count()) {}

double LagrangianBound::lower_bound(const EngineState& engine, const Needs& needs, WideCost spent) {
    constexpr std::size_t entries_to_warm_up = 20'000'000;
    gather(engine);
    const std::size_t cold_rounds =
        std::clamp<std::size_t>(entries_to_warm_up / (matrix_.entries.size() + 1), 3, 100);
    for (std::size_t round = std::exchange(is_warm_, true) ? 3 : cold_rounds; round > 0; --round)
        for (const Index item : items_) reprice(item, needs);
    return value(needs, spent);
}

void LagrangianBound::gather(const EngineState& engine) {
    for (const Index item : items_) columns_[item].clear();
    items_.clear();
    options_.clear();
    engine.list_all(options_);
    reduced_.resize(options_.size());
    for (Index place = 0; place < options_.size(); ++place) {
        const Index option = options_[place];
        place_of_[option] = place;
        reduced_[place] = static_cast<double>(matrix_.costs[option]);
        for (const Matrix::Entry entry : matrix_.row(option)) {
            if (matrix_.items[entry.item].coloured) continue;
            if (columns_[entry.item].empty()) items_.push_back(entry.item);
            columns_[entry.item].push_back(place);
            reduced_[place] -= prices_[entry.item];
        }
    }
}

// The best price for one item, with the others fixed, makes as many options negative as the item
// needs, and no more than it has room for. The middle of that range leaves the others most to gain.
void LagrangianBound::reprice(Index item, const Needs& needs) {
    const std::vector<Index>& column = columns_[item];
    scratch_.clear();
    Uses negative = 0;
    for (const Index place : column)
        negative += scratch_.emplace_back(reduced_[place] + prices_[item]) < 0 ? 1 : 0;

    const Uses need = needs[item], room = needs.room(item);
    double price = 0;
    if (need == room || negative < need)
        price = above_nth(scratch_, need);
    else if (negative > room)
        price = above_nth(scratch_, room);
    if (need < room) price = negative < need ? std::max(price, 0.0) : std::min(price, 0.0);

    for (const Index place : column) reduced_[place] += prices_[item] - price;
    prices_[item] = price;
}

// The bound for the present prices. It is computed from scratch and lowered by the most that
// rounding can have added, so it is a true bound whatever errors the prices hold.
double LagrangianBound::value(const Needs& needs, WideCost spent) {
    auto sum = static_cast<double>(spent);
    double magnitude = sum, terms = 8;
    for (std::size_t place = 0; place < options_.size(); ++place) {
        reduced_[place] = static_cast<double>(matrix_.costs[options_[place]]);
        magnitude += reduced_[place];
    }
    for (const Index item : items_) {
        const double price = prices_[item];
        const Uses live = std::ssize(columns_[item]);
        const Uses uses =
            price > 0 ? std::max<Uses>(needs[item], 0) : std::min(needs.room(item), live);
        for (const Index place : columns_[item]) reduced_[place] -= price;
        sum += price * static_cast<double>(uses);
        magnitude += std::abs(price) * static_cast<double>(2 * live);
        terms += static_cast<double>(2 * live + 2);
    }
    for (const double reduced : reduced_) sum += std::min(reduced, 0.0);
    return sum - terms * magnitude * std::numeric_limits<double>::epsilon();
}

}  // namespace gavotte::detail

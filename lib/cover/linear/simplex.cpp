#include "simplex.hpp"

#include <support/random.hpp>

#include <cmath>
#include <numeric>
#include <utility>

namespace gavotte::detail {
namespace {

/// How far a value may lie outside its range.
constexpr double leeway = 1e-7;

}  // namespace

// ---- Starting

// Equal costs make many pivots that gain nothing. So each cost is raised by a random amount, so
// small that all together lose only a few hundredths of a unit.
Simplex::Simplex(const Relaxation& relaxation, Objective objective)
    : relaxation_(relaxation),
      matrix_(relaxation.matrix()),
      option_count_(matrix_.option_count()),
      row_count_(matrix_.item_count()),
      costs_(option_count_),
      inverter_(matrix_),
      basis_{std::vector<Index>(row_count_), std::vector<double>(row_count_, 1)},
      reduced_(option_count_ + row_count_),
      ways_(option_count_ + row_count_),
      slack_ranges_(row_count_),
      basic_ranges_(row_count_),
      basic_values_(row_count_),
      inverse_row_(row_count_),
      column_(row_count_),
      scratch_(row_count_),
      sums_(option_count_) {
    std::iota(basis_.variables.begin(), basis_.variables.end(), slack_of(0));
    const auto [cost_unit, seed] = objective;
    const double noise =
        0.01 * static_cast<double>(std::max<Cost>(cost_unit, 1)) / (row_count_ + 1);
    for (Index option = 0; option < option_count_; ++option) {
        const auto cost = static_cast<double>(cost_unit == 0 ? 0 : matrix_.costs[option]);
        const double from_1_to_2 =
            1 + static_cast<double>(mix(mix(seed) + option + 1) >> 12) * 0x1p-52;
        costs_[option] = cost + from_1_to_2 * (noise + 1e-12 * cost);
    }
}

void Simplex::load() {
    pivots_left_ = 1000 + std::size_t{50} * row_count_;
    if (is_too_dense_) return;
    for (Index item = 0; item < row_count_; ++item) {
        const auto [least, most] = relaxation_.range(item);
        slack_ranges_[item] = {-most, -least};
    }
    compute_prices();
    compute_values();
}

void Simplex::load(const Basis& basis) {
    basis_ = basis;
    cycles_ += basis.inverse.size();
    load();
}

void Simplex::compute_prices() {
    std::vector<double>& prices = scratch_;
    for (Index row = 0; row < row_count_; ++row)
        prices[row] = basis_.variables[row] < option_count_ ? costs_[basis_.variables[row]] : 0;
    basis_.inverse.solve_transposed(prices);
    for (const Index option : relaxation_.options()) {
        double reduced = costs_[option];
        for (const Matrix::Entry entry : matrix_.row(option)) reduced -= prices[entry.item];
        reduced_[option] = reduced;
        ways_[option] = reduced < 0 ? -1 : 1;
        cycles_ += 15 + 2 * matrix_.row(option).size();
    }
    for (Index item = 0; item < row_count_; ++item) {
        const Index slack = slack_of(item);
        reduced_[slack] = -prices[item];
        ways_[slack] = width_of(slack) == 0 ? 0 : prices[item] > 0 ? -1 : 1;
    }
    for (const Index variable : basis_.variables) reduced_[variable] = ways_[variable] = 0;
    cycles_ += 2 * basis_.inverse.size() + std::uint64_t{30} * row_count_;
}

void Simplex::compute_values() {
    bound_ = 0;
    for (Index item = 0; item < row_count_; ++item) {
        const auto [least, most] = slack_ranges_[item];
        basic_values_[item] = ways_[slack_of(item)] < 0 ? -most : -least;
    }
    for (const Index variable : basis_.variables)
        if (variable >= option_count_) basic_values_[variable - option_count_] = 0;
    for (const Index option : relaxation_.options()) {
        if (ways_[option] >= 0) continue;
        add_column(option, -1, basic_values_);
        bound_ += costs_[option];
    }
    solve(basic_values_);
    for (Index row = 0; row < row_count_; ++row) {
        const Index variable = basis_.variables[row];
        basic_ranges_[row] = range_of(variable);
        if (variable < option_count_) bound_ += costs_[variable] * basic_values_[row];
    }
}

// The variables may come to other rows, and their weights follow them.
void Simplex::invert_afresh() {
    std::vector<Index> options;
    std::vector<bool> is_open(row_count_, true);
    std::ranges::fill(scratch_, 1);
    for (Index row = 0; row < row_count_; ++row) {
        if (const Index variable = basis_.variables[row]; variable < option_count_) {
            options.push_back(variable);
            sums_[variable] = basis_.weights[row];
        } else {
            is_open[variable - option_count_] = false;
            scratch_[variable - option_count_] = basis_.weights[row];
        }
    }
    std::optional<Inverter::Result> result = inverter_.invert(options, is_open);
    cycles_ += inverter_.cycles();
    is_too_dense_ = !result;
    if (is_too_dense_) return;

    for (Index row = 0; row < row_count_; ++row) {
        const Index option = result->options[row];
        basis_.variables[row] = option != none ? option : slack_of(row);
        basis_.weights[row] = option != none ? sums_[option] : scratch_[row];
    }
    for (const Index option : options) sums_[option] = 0;
    basis_.inverse = std::move(result->inverse);
    basis_.fresh_size = basis_.inverse.size();
    basis_.pivots = 0;
    const std::uint64_t before = cycles_;
    compute_prices();
    compute_values();
    basis_.cycles_to_waste = static_cast<std::int64_t>(cycles_ - before + inverter_.cycles());
}

// ---- The loop

Simplex::State Simplex::improve(Effort budget, double enough) {
    constexpr std::size_t fewest_pivots = 10, most_pivots = 200;  // on one inverse
    const std::uint64_t start = cycles_;
    State state = State::unfinished;
    while (state == State::unfinished && bound_ <= enough &&
           (cycles_ - start) / cycles_per_effort < budget) {
        if (is_too_dense_ || pivots_left_ == 0) return State::given_up;
        if (basis_.pivots >= (basis_.cycles_to_waste < 0 ? fewest_pivots : most_pivots)) {
            invert_afresh();
            continue;
        }
        --pivots_left_;
        state = pivot();
        if (state == State::given_up && basis_.pivots > 0) {
            invert_afresh();
            state = State::unfinished;
        }
    }
    return std::isfinite(bound_) ? state : State::given_up;
}

Simplex::State Simplex::try_pivots(int pivots, double enough) {
    State state = is_too_dense_ ? State::given_up : State::unfinished;
    for (; state == State::unfinished && bound_ <= enough && pivots > 0; --pivots) state = pivot();
    return state;
}

Simplex::State Simplex::pivot() {
    const Index row = choose_leaving_row();
    if (row == none) return State::optimal;
    const double value = basic_values_[row];
    const double end = std::clamp(value, basic_ranges_[row].least, basic_ranges_[row].most);
    const double sign = value > end ? 1 : -1, excess = std::abs(value - end);
    compute_pivot_row(row, sign);
    if (!choose_entering(excess)) return State::infeasible;

    const auto [distance, entering] = breakpoints_.back();
    std::ranges::fill(column_, 0);
    add_column(entering.variable, 1, column_);
    solve(column_);
    // The pivot's value has now been found in two ways, which must agree.
    if (std::abs(sign * column_[row] - entering.value) > 1e-5 * std::abs(entering.value))
        return State::given_up;

    move_prices(distance, excess);
    flip_passed_variables();
    const Index leaving = basis_.variables[row];
    ways_[leaving] = width_of(leaving) == 0 ? 0 : sign > 0 ? -1 : 1;
    exchange(row, entering.variable, end);
    return State::unfinished;
}

// ---- One pivot

Index Simplex::choose_leaving_row() {
    Index best = none;
    double steepest = 0;
    for (Index row = 0; row < row_count_; ++row) {
        const double excess = std::max(basic_ranges_[row].least - basic_values_[row],
                                       basic_values_[row] - basic_ranges_[row].most);
        if (excess <= leeway || excess * excess <= steepest * basis_.weights[row]) continue;
        steepest = excess * excess / basis_.weights[row];
        best = row;
    }
    cycles_ += std::uint64_t{16} * row_count_;  // with the pivot's other passes over the rows
    return best;
}

// The prices will move along that row of the inverse. The pivot's row tells how fast each reduced
// cost then falls.
void Simplex::compute_pivot_row(Index row, double sign) {
    std::ranges::fill(inverse_row_, 0);
    inverse_row_[row] = sign;
    basis_.inverse.solve_transposed(inverse_row_);

    pivot_row_.clear();
    std::size_t entries = 0;
    for (Index item = 0; item < row_count_; ++item) {
        const double value = inverse_row_[item];
        if (value == 0) continue;
        pivot_row_.push_back({slack_of(item), value});
        for (const Cells::Slot slot : relaxation_.slots_of(item)) sums_[slot.option] += value;
        entries += relaxation_.slots_of(item).size();
    }
    const std::size_t slacks = pivot_row_.size();
    std::size_t size = slacks;
    pivot_row_.resize(slacks + std::min(entries, relaxation_.options().size()) + 1);
    const auto collect = [&](Index option) {
        pivot_row_[size] = {option, std::exchange(sums_[option], 0)};
        size += std::abs(pivot_row_[size].value) > 1e-12 ? 1 : 0;
    };
    if (entries > relaxation_.options().size()) {
        for (const Index option : relaxation_.options()) collect(option);
    } else {
        for (const Coefficient slack : std::span(pivot_row_).first(slacks))
            for (const Cells::Slot slot : relaxation_.slots_of(slack.variable - option_count_))
                collect(slot.option);
    }
    pivot_row_.resize(size);
    cycles_ += 2 * basis_.inverse.size() + 2 * entries + 12 * size;
}

// The bound climbs as fast as the leaving variable is out of its range. At each breakpoint another
// variable can flip to its other end, which takes up some of that excess. The one that takes up the
// last of it enters the basis. If there is none, the bound climbs for ever.
bool Simplex::choose_entering(double excess) {
    constexpr double least_pivot = 1e-7;
    ahead_.clear();
    double furthest = std::numeric_limits<double>::infinity();
    for (const auto [variable, value] : pivot_row_) {
        const double way = ways_[variable], speed = way * value;
        const double room = std::max(way * reduced_[variable], 0.0);
        // The test that nearly always fails is one jump, which the processor predicts.
        if (!((speed > least_pivot) & (room < furthest * speed))) continue;
        ahead_.push_back({room / speed, {variable, value}});
        if (speed * width_of(variable) >= excess) furthest = room / speed;
    }
    std::erase_if(ahead_, [&](const Breakpoint& point) { return point.distance > furthest; });

    const auto is_later = [](const Breakpoint& a, const Breakpoint& b) {
        return std::tie(a.distance, a.coefficient.variable) >
               std::tie(b.distance, b.coefficient.variable);
    };
    std::ranges::make_heap(ahead_, is_later);
    cycles_ += 15 * ahead_.size();
    breakpoints_.clear();
    double biggest = 0;
    for (; excess > leeway; ahead_.pop_back()) {
        if (ahead_.empty()) return false;
        std::ranges::pop_heap(ahead_, is_later);
        const auto [variable, value] = breakpoints_.emplace_back(ahead_.back()).coefficient;
        excess -= std::abs(value) * width_of(variable);
        biggest = std::max(biggest, std::abs(value));
    }
    // Dividing by a small pivot magnifies errors, so it is better to stop short.
    while (std::abs(breakpoints_.back().coefficient.value) < biggest / 10) breakpoints_.pop_back();
    return true;
}

void Simplex::move_prices(double distance, double excess) {
    for (const auto [variable, value] : pivot_row_) reduced_[variable] -= distance * value;
    bound_ += distance * excess;
    for (const auto& [passed_at, passed] : breakpoints_)
        bound_ -= (distance - passed_at) * std::abs(passed.value) * width_of(passed.variable);
}

void Simplex::flip_passed_variables() {
    breakpoints_.pop_back();
    if (breakpoints_.empty()) return;
    std::ranges::fill(scratch_, 0);
    for (const Breakpoint& passed : breakpoints_) {
        const Index variable = passed.coefficient.variable;
        add_column(variable, ways_[variable] * width_of(variable), scratch_);
        ways_[variable] = static_cast<signed char>(-ways_[variable]);
    }
    solve(scratch_);
    for (Index row = 0; row < row_count_; ++row) basic_values_[row] -= scratch_[row];
}

// The entering variable moves just so far that the row's present one comes to its resting value.
void Simplex::exchange(Index row, Index entering, double resting_value) {
    constexpr double least_weight = 1e-4;
    const double pivot = std::exchange(column_[row], 0);
    const double move = (basic_values_[row] - resting_value) / pivot;
    const double sign = pivot * ways_[entering] > 0 ? 1 : -1;
    double weight = 0;
    for (const double value : inverse_row_) weight += value * value;
    solve(inverse_row_);

    terms_.clear();
    for (Index other = 0; other < row_count_; ++other) {
        if (BasisInverse::cleaned(column_[other]) == 0) continue;
        terms_.push_back({other, column_[other]});
        basic_values_[other] -= move * column_[other];
        const double ratio = column_[other] / pivot;
        double& others = basis_.weights[other];
        others = std::max(others + ratio * (ratio * weight - 2 * sign * inverse_row_[other]),
                          least_weight);
    }
    const Range range = basic_ranges_[row] = range_of(entering);
    basic_values_[row] = (ways_[entering] > 0 ? range.least : range.most) + move;
    reduced_[entering] = ways_[entering] = 0;
    basis_.variables[row] = entering;
    basis_.weights[row] = std::max(weight / (pivot * pivot), least_weight);
    basis_.inverse.add_step({row, pivot}, terms_);
    ++basis_.pivots;
    basis_.cycles_to_waste -=
        static_cast<std::int64_t>(5 * (basis_.inverse.size() - basis_.fresh_size));
    cycles_ += 10 * terms_.size();
}

// ---- Variables

Simplex::Range Simplex::range_of(Index variable) const {
    if (variable >= option_count_) return slack_ranges_[variable - option_count_];
    return {0, relaxation_.is_live(variable) ? 1.0 : 0.0};
}

double Simplex::width_of(Index variable) const {
    const auto [least, most] = range_of(variable);
    return most - least;
}

void Simplex::add_column(Index variable, double times, std::span<double> sums) const {
    if (variable >= option_count_)
        sums[variable - option_count_] += times;
    else
        for (const Matrix::Entry entry : matrix_.row(variable)) sums[entry.item] += times;
}

void Simplex::solve(std::span<double> column) {
    basis_.inverse.solve(column);
    cycles_ += basis_.inverse.size();
}

// ---- Results

std::vector<double> Simplex::prices() const {
    std::vector<double> prices(row_count_);
    for (Index item = 0; item < row_count_; ++item) prices[item] = -reduced_[slack_of(item)];
    return prices;
}

std::vector<Simplex::Fraction> Simplex::values() const {
    std::vector<Fraction> values;
    if (is_too_dense_) return values;
    for (const Index option : relaxation_.options())
        if (ways_[option] < 0) values.push_back({option, 1});
    for (Index row = 0; row < row_count_; ++row)
        if (const Index option = basis_.variables[row];
            option < option_count_ && basic_values_[row] > tolerance && relaxation_.is_live(option))
            values.push_back({option, basic_values_[row]});
    return values;
}

}  // namespace gavotte::detail

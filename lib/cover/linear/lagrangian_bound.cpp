#include "lagrangian_bound.hpp"

#include <cmath>

namespace gavotte::detail {

// Rounding changes a sum of n terms by less than n * epsilon * the sum of their magnitudes.
double LagrangianBound::evaluate(std::span<const double> prices, double cost_factor) {
    constexpr double epsilon = std::numeric_limits<double>::epsilon();
    const Matrix& matrix = relaxation_.matrix();
    double sum = 0, magnitude = 0, terms = 8, highest_price = 0;
    const auto add = [&](double term) {
        sum += term;
        magnitude += std::abs(term);
        ++terms;
    };
    for (Index item = 0; item < matrix.item_count(); ++item) {
        const double price = prices[item];
        if (price == 0) continue;
        const auto [least, most] = relaxation_.range(item);
        add(price * (price > 0 ? least : most));
        if (!relaxation_.slots_of(item).empty())
            highest_price = std::max(highest_price, std::abs(price));
    }
    for (const Index option : relaxation_.options()) {
        const std::span<const Matrix::Entry> row = matrix.row(option);
        const double cost = cost_factor * static_cast<double>(matrix.costs[option]);
        const auto length = static_cast<double>(row.size());
        double reduced = cost;
        for (const Matrix::Entry entry : row) reduced -= prices[entry.item];
        reduced_[option] = reduced -= (length + 8) * epsilon * (cost + length * highest_price);
        if (reduced < 0) add(reduced);
        cycles_ += 15 + 2 * row.size();
    }
    cycles_ += std::uint64_t{8} * matrix.item_count();
    const double bound = sum - terms * epsilon * magnitude;
    return std::isfinite(bound) ? bound : -std::numeric_limits<double>::infinity();
}

}  // namespace gavotte::detail

#pragma once

#include <gavotte/solver.hpp>

#include "priced_trail.hpp"

namespace gavotte::detail {

/// Looks for an argument by counting, while items are struck out of a problem one by one. Each
/// question starts from the last one's basis, and so takes only a few pivots.
class Arguer {
public:
    enum class Verdict { argued, has_solution, has_fractions, unknown };

    /// Each item after the first `own_items` stands for an option that must be taken, as an
    /// Extractor adds them.
    Arguer(const Problem& problem, Index own_items);

    /// Whether there is an argument. If so, the items that it does not use are struck out.
    Verdict judge(Effort budget);
    /// The same, without one more item. That stays struck out only if there is still an argument.
    Verdict judge_without(Index item, Effort budget);

    bool keeps(Index item) const { return is_kept_[item]; }
    /// The last that it has found.
    const CountingArgument& argument() const { return argument_; }

private:
    /// By item: positive if it is needed, and negative if it is scarce.
    using Weights = std::vector<std::int64_t>;

    void keep(Index item, bool is_kept);
    bool is_solved_by(std::span<const Simplex::Fraction> values) const;

    std::optional<CountingArgument> simplest_argument(std::span<const double> prices) const;
    Weights rounded(std::span<const double> prices, double scale) const;
    void absorb_surplus(Weights& weights) const;
    std::optional<CountingArgument> argument_from(const Weights& weights) const;
    std::int64_t weight_of(Index option, const Weights& weights) const;
    bool is_taken(Index option) const { return matrix_.row(option).front().item >= own_items_; }

    const Problem problem_;
    const Matrix& matrix_ = Matrix::of(problem_);
    const Index own_items_;
    PricedTrail node_{matrix_, {}, {.cost_unit = 0}};
    std::vector<bool> is_kept_;
    CountingArgument argument_;
};

}  // namespace gavotte::detail

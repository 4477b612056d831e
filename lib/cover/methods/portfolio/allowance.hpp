#pragma once

#include "tree/forecast.hpp"

namespace gavotte::detail {

/// How much effort the other methods may have beside the tree.
///
/// They always get a small share of the tree's effort. If the tree's forecast shows that it will
/// take long, they may have that share of the whole in advance. So a search that only the tree can
/// finish takes hardly longer, and one that it could never finish soon goes to the others.
class Allowance {
public:
    /// The matrix and the settings must outlive it.
    Allowance(const Matrix& matrix, const Settings& settings)
        : matrix_(matrix), settings_(settings) {}

    /// For a tree that has made this progress with this effort. Beyond the small share, the others
    /// never get more than `most_times` that effort.
    void update(const Progress& progress, Effort effort, double most_times);

    /// For all the other methods together.
    Effort shared() const { return shared_; }
    /// Whether a method has got so far with this effort that it looks set to finish before the
    /// tree.
    bool is_ahead(Effort effort, double solutions, double fraction_done) const;

private:
    double forecast_effort(const Progress& progress, Effort effort);

    const Matrix& matrix_;
    const Settings& settings_;
    Effort shared_ = 0;
    double most_ = 0;
    double whole_ = 0, per_solution_ = 0;  // the tree's effort, as forecast

    std::optional<Forecast> forecast_;
    // The tree gets quicker as it learns where to sweep, so only its recent speed counts.
    struct Mark {
        std::uint64_t nodes = 0;
        Effort effort = 0;
    } older_, newer_;
};

}  // namespace gavotte::detail

#pragma once

#include <support/random.hpp>

#include "cursor.hpp"

namespace gavotte::detail {

/// A quick guess at the size of the tree, which is the same on every run. It uses Knuth's estimate,
/// as estimate() does: a node that a random path reaches through choices among a, b, c... branches
/// stands for a × b × c... nodes.
class Forecast {
public:
    /// The matrix must outlive it.
    Forecast(const Matrix& matrix, const Settings& settings) : cursor_(matrix, settings) {}

    /// Follows one more path.
    void probe();
    std::uint64_t probes() const { return probes_; }
    Effort effort() const { return cursor_.effort() + probes_; }

    /// It leaves out the highest probe, so it is more often too low than too high.
    double nodes() const { return probes_ > 1 ? others_ / static_cast<double>(probes_ - 1) : 0; }

private:
    Cursor cursor_;
    Random random_{0};
    std::uint64_t probes_ = 0;
    double highest_ = 0, others_ = 0;  // the sum of the other probes
};

}  // namespace gavotte::detail

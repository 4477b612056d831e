#pragma once

#include "linear/lagrangian_bound.hpp"
#include "linear/simplex.hpp"
#include "trail.hpp"

namespace gavotte::detail {

/// A trail, with the linear relaxation of whatever its moves have left.
struct PricedTrail {
    /// The matrix must outlive it.
    PricedTrail(const Matrix& matrix, const Subproblem& assumptions, Simplex::Objective objective)
        : trail(matrix, assumptions), simplex(relaxation, objective) {}

    /// The taken options and those of the values, if they make a solution.
    std::optional<Solution> whole_solution(std::span<const Simplex::Fraction> values) const;

    Effort effort() const {
        return trail.effort() + (simplex.cycles() + check.cycles()) / cycles_per_effort;
    }

    Trail trail;
    Relaxation relaxation{trail.matrix(), trail.cells()};
    Simplex simplex;
    LagrangianBound check{relaxation};
};

}  // namespace gavotte::detail

#pragma once

#include "linear/lagrangian_bound.hpp"
#include "linear/simplex.hpp"
#include "trail.hpp"

namespace gavotte::detail {

/// A trail, with the linear relaxation of whatever its moves have left.
struct PricedTrail {
    /// The matrix must outlive it. The unit is as for Simplex.
    PricedTrail(const Matrix& matrix, const Subproblem& assumptions, Cost cost_unit)
        : trail(matrix, assumptions), simplex(relaxation, cost_unit) {}

    Effort effort() const {
        return trail.effort() + (simplex.cycles() + check.cycles()) / cycles_per_effort;
    }

    Trail trail;
    Relaxation relaxation{trail.matrix(), trail.cells()};
    Simplex simplex;
    LagrangianBound check{relaxation};
};

}  // namespace gavotte::detail

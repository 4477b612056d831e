#pragma once

#include <gavotte/search.hpp>
#include <support/stopper.hpp>

#include "matrix.hpp"

namespace gavotte::detail {

/// A clause-learning solver. It finds the solutions of a problem in an order of its own.
class Sat {
public:
    /// Neither member is set if it has not found out yet.
    struct Finding {
        std::optional<Solution> solution{};
        bool is_exhausted = false;
    };

    virtual ~Sat() = default;

    /// Looks for a solution that is not excluded, until it has met so many conflicts or is stopped.
    virtual Finding next(std::optional<int> conflicts) = 0;
    virtual void exclude(const Solution& solution) = 0;
};

/// Null if the library is built without CaDiCaL. The matrix and the stopper must outlive it.
std::unique_ptr<Sat> make_sat(const Matrix& matrix, const Subproblem& assumptions,
                              const Stopper& stopper);

}  // namespace gavotte::detail

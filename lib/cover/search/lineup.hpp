#pragma once

#include <support/stopper.hpp>

#include "methods/portfolio/portfolio.hpp"

namespace gavotte::detail {

inline bool allows_other_methods(const Settings& settings) {
    return settings.method == MethodChoice::automatic && settings.engine == Engine::automatic;
}

/// The methods that work beside the tree for each kind of question, with their shares. The
/// arguments must outlive them.
Lineup lineup_for(Wanted wanted, const Matrix& matrix, const Settings& settings,
                  const Stopper& stopper);

}  // namespace gavotte::detail

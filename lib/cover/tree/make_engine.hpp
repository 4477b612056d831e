#pragma once

#include "engines/engine_state.hpp"

namespace gavotte::detail {

/// The engine that the settings name, but `links` if there is an observer.
inline Engine engine_in_use(const Settings& settings) {
    return settings.observer ? Engine::links : settings.engine;
}

/// The state of that engine before any move.
std::unique_ptr<EngineState> make_engine(const Matrix& matrix, const Settings& settings);

}  // namespace gavotte::detail

// Answers as text, so that one comparison checks all their parts and a failure shows them.
#pragma once

#include <gavotte/sudoku.hpp>

namespace test {

inline constexpr std::array engines{gavotte::Engine::automatic, gavotte::Engine::links};

/// "unique 534678...", "none 55.....".
inline std::string shown(const gavotte::sudoku::Answer& answer) {
    constexpr std::array verdicts{"unique ", "several ", "solved ", "none ", "stopped "};
    return verdicts.at(static_cast<std::size_t>(answer.verdict)) + answer.grid.to_string();
}

/// "exactly 4", "at least 2", "at least 0, stopped".
inline std::string shown(const gavotte::Total& total) {
    return (total.complete ? "exactly " : "at least ") + total.solutions.to_string() +
           (total.outcome == gavotte::Outcome::stopped ? ", stopped" : "");
}

}  // namespace test

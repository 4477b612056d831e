#pragma once

#include <gavotte/search.hpp>
#include <support/stopper.hpp>

namespace gavotte {

/// Engine::sat in short turns, for a puzzle that has a search of its own to share the time with.
class ClauseLearner {
public:
    struct Turn {
        /// Roughly in microseconds, but reckoned the same way on every run.
        std::uint64_t effort = 0;
        std::optional<Solution> solution{};
        /// Whether there are certainly no more solutions.
        bool is_last = false;
    };

    /// Whether the library is built with CaDiCaL. If not, no learner may be made.
    static bool is_available();

    ClauseLearner(const Problem& problem, const Subproblem& assumptions, const Stopper& stopper);
    ~ClauseLearner();

    Turn take_turn(std::uint64_t effort);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gavotte

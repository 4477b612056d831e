#pragma once

#include <gavotte/search.hpp>

#include "engines/engine.hpp"

namespace gavotte::detail {

/// Algorithm X: a depth-first walk of the search tree, on any engine, with an explicit stack.
class Walk {
public:
    enum class Event { solution, pause, end };

    Walk(const Matrix& matrix, std::unique_ptr<Engine> engine, const Subproblem& assumptions);

    /// Walks on to the next solution. It pauses now and then, so that the caller can stop it.
    Event run();

    /// The solution that run() has just reached.
    Solution solution() const;
    std::uint64_t nodes() const { return nodes_; }

private:
    /// An item that is being branched on. Its options are `options_[first, end)`.
    struct Level {
        Choice choice;
        std::size_t first, next, end;
    };

    bool assume(const Matrix& matrix, const Subproblem& assumptions);
    void open(Choice choice);
    bool advance();

    std::unique_ptr<Engine> engine_;
    std::vector<Index> assumed_;
    std::vector<Level> levels_;
    std::vector<Index> options_;
    bool node_is_new_;
    std::uint64_t steps_ = 0;
    std::uint64_t nodes_ = 0;
};

}  // namespace gavotte::detail

#pragma once

#include "matrix.hpp"

namespace gavotte::detail {

/// What a set of options makes of each item, worked out with no engine.
class Usage {
public:
    explicit Usage(const Matrix& matrix) : matrix_(matrix), uses_(matrix.item_count()) {}

    /// Whether the option could be in a solution together with those added so far.
    bool admits(Index option) const;
    void add(Index option);

private:
    const Matrix& matrix_;
    std::vector<Index> uses_;
};

}  // namespace gavotte::detail

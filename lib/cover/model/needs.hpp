#pragma once

#include "matrix.hpp"

namespace gavotte::detail {

/// How many more uses each item needs. The number falls below zero once an item has more than
/// enough.
class Needs {
public:
    explicit Needs(const Matrix& matrix) : matrix_(matrix) {
        needs_.reserve(matrix.item_count());
        for (const Matrix::Column& item : matrix.items) needs_.push_back(item.least);
    }

    Uses operator[](Index item) const { return needs_[item]; }
    /// How many more uses the item can take.
    Uses room(Index item) const {
        return matrix_.items[item].most - matrix_.items[item].least + needs_[item];
    }

    /// Counts a use, and returns whether it is the one that rules out other options: the last that
    /// a primary item can take, or the first of a secondary item.
    bool use(Index item) {
        --needs_[item];
        return room(item) == 0;
    }

    /// Undoes a use, and returns what that returned.
    bool unuse(Index item) {
        ++needs_[item];
        return room(item) == 1;
    }

private:
    const Matrix& matrix_;
    std::vector<Uses> needs_;
};

}  // namespace gavotte::detail

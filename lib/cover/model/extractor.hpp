#pragma once

#include "matrix.hpp"

namespace gavotte::detail {

/// Makes new problems out of parts of one, each in a time that depends only on its own size.
class Extractor {
public:
    /// The matrix must outlive it.
    explicit Extractor(const Matrix& matrix)
        : matrix_(matrix), new_item_(matrix.item_count(), none) {}

    /// The problem of just these items and options, in the order given. Each option that is among
    /// the `required`, which are in rising order, also gets a primary item of its own.
    Problem extract(std::span<const Index> items, std::span<const Index> options,
                    std::span<const Index> required = {});

private:
    const Matrix& matrix_;
    std::vector<Index> new_item_;  // by item, or `none`
};

}  // namespace gavotte::detail

#pragma once

#include <gavotte/problem.hpp>

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace gavotte::detail {

/// The number of an item, an option or an entry.
using Index = std::uint32_t;
constexpr Index none = std::numeric_limits<Index>::max();

/// What a Problem holds: a sparse matrix with a row for each option and a column for each item.
struct Matrix {
    struct Column {
        std::string name;
        bool primary = true;
    };

    static const Matrix& of(const Problem& problem) { return *problem.matrix_; }

    Index item_count() const { return static_cast<Index>(items.size()); }
    Index option_count() const { return static_cast<Index>(row_start.size() - 1); }

    std::span<const Index> row(Index option) const {
        return {entries.data() + row_start[option], entries.data() + row_start[option + 1]};
    }

    /// An option without a primary item is in no solution, and the engines leave it out.
    bool can_be_chosen(Index option) const {
        return std::ranges::any_of(row(option), [&](Index item) { return items[item].primary; });
    }

    /// The index, if it names something here; otherwise these throw.
    Index checked(Item item) const;
    Index checked(Option option) const;

    std::vector<Column> items;
    std::vector<Index> entries;       // the rows, one after another
    std::vector<Index> row_start{0};  // where each row starts, and where the last ends
    std::unordered_map<std::string, Index> item_named;
};

}  // namespace gavotte::detail

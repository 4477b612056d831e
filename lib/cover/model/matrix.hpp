#pragma once

#include <gavotte/problem.hpp>

#include <algorithm>
#include <limits>

#include "names.hpp"

namespace gavotte::detail {

/// A number of uses of an item. It is signed, since what is still needed may fall below zero.
using Uses = std::int64_t;

/// A sum of costs, which cannot overflow.
using WideCost = __uint128_t;
/// More than any solution costs.
constexpr WideCost unbounded = ~WideCost{};

/// What a Problem holds: a sparse matrix with a row for each option and a column for each item.
struct Matrix {
    struct Column {
        Uses least = 1, most = 1;
        bool primary = true;
        bool coloured = false;  // by some option

        /// Whether it is primary and used exactly once, as in the plain exact-cover problem.
        bool ordinary() const { return least == 1 && most == 1; }
    };

    /// An item in an option, as the public Entry is, but with its colour as a number.
    struct Entry {
        Index item;
        Index colour;  // or `none`; each item has colours of its own
    };

    static const Matrix& of(const Problem& problem) { return *problem.matrix_; }

    /// A problem that takes the matrix over.
    Problem as_problem() &&;

    Index item_count() const { return static_cast<Index>(items.size()); }
    Index option_count() const { return static_cast<Index>(costs.size()); }

    std::span<const Entry> row(Index option) const {
        return {entries.data() + row_start[option], entries.data() + row_start[option + 1]};
    }

    bool holds(Index option, Index item) const {
        return std::ranges::any_of(row(option), [&](Entry entry) { return entry.item == item; });
    }

    bool has_primary_item(Index option) const {
        return std::ranges::any_of(row(option), [&](Entry c) { return items[c.item].primary; });
    }

    /// An option is in no solution if it lacks a primary item, or has one that may not be used. The
    /// engines leave it out.
    bool can_be_chosen(Index option) const {
        const auto is_forbidden = [&](Entry entry) { return items[entry.item].most == 0; };
        return has_primary_item(option) &&
               !(has_multiplicities && std::ranges::any_of(row(option), is_forbidden));
    }

    WideCost cost_of(std::span<const Option> options) const {
        WideCost sum = 0;
        for (const Option option : options) sum += costs[option.index];
        return sum;
    }

    /// The part of an entry's text after the item: ":red", or nothing.
    std::string_view suffix(Index colour) const {
        if (colour == none) return "";
        return std::string_view(colours[colour]).substr(colours[colour].find(':'));
    }

    /// The index, if it names something here; otherwise these throw.
    Index checked(Item item) const;
    Index checked(Option option) const;

    std::vector<Column> items;
    std::vector<Entry> entries;       // the rows, one after another
    std::vector<Index> row_start{0};  // where each row starts, and where the last ends
    std::vector<Cost> costs;
    Names item_names;
    Names colours;  // as "12:red", for item 12
    bool has_multiplicities = false;
};

}  // namespace gavotte::detail

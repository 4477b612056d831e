#pragma once

#include <gavotte/ranges.hpp>

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gavotte {

struct Entry;

/// Something to be covered. Items are numbered from 0 in the order they were added.
struct Item {
    std::uint32_t index = 0;

    /// This secondary item, as used by an option that shares it with others of the same colour.
    /// Colours are compared as text, so 7, '7' and "7" are one. An empty string is no colour.
    Entry coloured(std::string colour) const;
    Entry coloured(std::integral auto colour) const;
    friend auto operator<=>(Item, Item) = default;
};

/// A set of items that may be chosen. Options are numbered from 0 in the order they were added.
struct Option {
    std::uint32_t index = 0;
    friend auto operator<=>(Option, Option) = default;
};

/// An item in an option. An empty colour is no colour.
struct Entry {
    Entry(Item which, std::string its_colour = {}) : item(which), colour(std::move(its_colour)) {}
    friend bool operator==(const Entry&, const Entry&) = default;

    Item item;
    std::string colour;
};

inline Entry Item::coloured(std::string colour) const { return {*this, std::move(colour)}; }

Entry Item::coloured(std::integral auto colour) const {
    if constexpr (std::same_as<decltype(colour), char>)
        return coloured(std::string{colour});
    else
        return coloured(std::to_string(colour));
}

/// How many options of a solution hold a primary item: exactly so many, or a range.
struct Multiplicity {
    Multiplicity() = default;
    Multiplicity(std::integral auto exactly) : Multiplicity(exactly, exactly) {}
    Multiplicity(std::integral auto from, std::integral auto to)
        : least(static_cast<std::int64_t>(from)), most(static_cast<std::int64_t>(to)) {}
    /// With no upper bound.
    static Multiplicity at_least(std::integral auto from) { return {from, INT64_MAX}; }
    friend bool operator==(Multiplicity, Multiplicity) = default;

    std::int64_t least = 1;
    std::int64_t most = 1;
};

/// What an option costs: zero or more.
using Cost = std::int64_t;

/// The size of the biggest problem. Adding more throws std::length_error.
constexpr std::size_t most_items = 10'000'000, most_options = 50'000'000,
                      most_entries = 250'000'000;

namespace detail {
struct Matrix;
/// Throws std::invalid_argument unless the number is whole, and a Cost can hold it.
Cost whole_cost(long double cost);
}  // namespace detail

/// An exact-cover problem: choose options so that each primary item is in as many of them as its
/// multiplicity says, and each secondary item in at most one, or in several that give it one
/// colour.
///
/// A problem is a value: copies are cheap and independent, and many threads may search one at once.
/// Misuse throws std::invalid_argument, and leaves the problem as it was.
class Problem {
public:
    Problem();
    Problem(const Problem&) = default;
    Problem& operator=(const Problem&) = default;
    ~Problem() = default;

    /// Adds a primary item. Each item needs a name of its own. The multiplicity needs
    /// 0 <= least <= most. If `most` is 0, no option that holds the item is chosen.
    Item add_item(std::string_view name, Multiplicity multiplicity = {});
    /// Adds an item that may be left uncovered, and may be coloured.
    Item add_secondary_item(std::string_view name);

    /// Adds an option, which may not hold an item twice. Equal options are distinct options. One
    /// that has no primary item is never chosen. Only cheapest() looks at the cost.
    Option add_option(std::initializer_list<Entry> entries, Cost cost = 0);
    Option add_option(std::span<const Entry> entries, Cost cost = 0);
    Option add_option(std::span<const Item> items, Cost cost = 0);
    /// The same with a floating-point cost, which must be whole: scale 2.5 to 25, and the others
    /// too.
    template <class Parts = std::initializer_list<Entry>>
    Option add_option(const Parts& parts, std::floating_point auto cost) {
        return add_option(parts, detail::whole_cost(cost));
    }

    std::size_t item_count() const;
    std::size_t option_count() const;
    /// Ranges of the items and of the options that it has now, in the order they were added.
    detail::NumberedRange<Item> items() const { return detail::NumberedRange<Item>(item_count()); }
    detail::NumberedRange<Option> options() const {
        return detail::NumberedRange<Option>(option_count());
    }

    /// The item with this name, if there is one.
    std::optional<Item> find_item(std::string_view name) const;
    /// These throw if the item or option is not of this problem.
    std::string name(Item item) const;
    bool is_primary(Item item) const;
    /// For a secondary item, 0 to 1.
    Multiplicity multiplicity(Item item) const;

    /// The entries of an option, as they were given.
    std::vector<Entry> entries(Option option) const;
    Cost cost(Option option) const;

private:
    friend struct detail::Matrix;
    detail::Matrix& edit();

    std::shared_ptr<detail::Matrix> matrix_;
};

}  // namespace gavotte

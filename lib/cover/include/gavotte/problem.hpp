#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gavotte {

/// Something to be covered. Items are numbered from 0 in the order they were added.
struct Item {
    std::uint32_t index = 0;
    friend auto operator<=>(Item, Item) = default;
};

/// A set of items that may be chosen. Options are numbered from 0 in the order they were added.
struct Option {
    std::uint32_t index = 0;
    friend auto operator<=>(Option, Option) = default;
};

namespace detail {
struct Matrix;
}

/// An exact-cover problem: choose options so that each primary item is in exactly one of them, and
/// each secondary item in at most one.
///
/// A problem is a value: copies are cheap and independent, and many threads may search one at once.
/// Misuse throws std::invalid_argument, and leaves the problem as it was.
class Problem {
public:
    Problem();
    Problem(const Problem&) = default;
    Problem& operator=(const Problem&) = default;
    ~Problem() = default;

    /// Adds an item that must be covered. Each item needs a name of its own.
    Item add_item(std::string name);
    /// Adds an item that may be left uncovered.
    Item add_secondary_item(std::string name);

    /// Adds an option, which may not hold an item twice. Equal options are distinct options. One
    /// that has no primary item is never chosen.
    Option add_option(std::span<const Item> items);
    Option add_option(std::initializer_list<Item> items);

    std::size_t item_count() const;
    std::size_t option_count() const;

    /// The item with this name, if there is one.
    std::optional<Item> find_item(std::string_view name) const;
    const std::string& name(Item item) const;
    bool is_primary(Item item) const;
    /// The items of an option, as they were given.
    std::vector<Item> items(Option option) const;

private:
    friend struct detail::Matrix;
    detail::Matrix& edit();

    std::shared_ptr<detail::Matrix> matrix_;
};

}  // namespace gavotte

// What a search of the tree is for, and how far it has come.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gavotte::detail {

/// What the caller wants of the solutions.
enum class Goal { first, all, count, cheapest };

/// Stored files hold these names, so they must never change.
constexpr std::string_view name_of(Goal goal) {
    constexpr std::array<std::string_view, 4> names{"first", "all", "count", "cheapest"};
    return names[static_cast<std::size_t>(goal)];
}

/// An amount of work, reckoned the same way on every run. A microsecond is roughly 1.
using Effort = std::uint64_t;
constexpr std::uint64_t cycles_per_effort = 3000;

struct Progress {
    /// The branches tried, not counting forced moves.
    std::uint64_t nodes = 0;
    /// The solutions that have been counted or handed out. Those that are still queued are left
    /// out.
    std::uint64_t solutions = 0;

    void operator+=(const Progress& more) {
        nodes += more.nodes;
        solutions += more.solutions;
    }
};

}  // namespace gavotte::detail

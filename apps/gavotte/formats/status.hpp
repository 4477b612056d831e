#pragma once

#include <array>
#include <string_view>

namespace gavotte::cli {

/// What is printed in place of an answer, or as the verdict of --check.
enum class Status { no_solution, stopped, invalid, ok, wrong };

constexpr std::string_view name_of(Status status) {
    constexpr std::array<std::string_view, 5> names{"no solution", "stopped", "invalid", "ok",
                                                    "wrong"};
    return names[static_cast<std::size_t>(status)];
}

}  // namespace gavotte::cli

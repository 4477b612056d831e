#pragma once

#include <array>
#include <string_view>

namespace gavotte::cli {

/// What is printed in place of an answer, as the verdict of --check, or as the name of a revision.
enum class Status {
    no_solution,
    not_unique,
    stopped,
    invalid,
    ok,
    wrong,
    minimised,
    canonical,
    unsolved
};

constexpr std::string_view name_of(Status status) {
    constexpr std::array<std::string_view, 9> names{"no solution", "not unique", "stopped",
                                                    "invalid",     "ok",         "wrong",
                                                    "minimised",   "canonical",  "unsolved"};
    return names[static_cast<std::size_t>(status)];
}

}  // namespace gavotte::cli
